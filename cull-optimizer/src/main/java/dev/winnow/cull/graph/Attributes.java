package dev.winnow.cull.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.signature.SignatureReader;
import org.objectweb.asm.signature.SignatureVisitor;

/** The attribute table of a class, member or method body (JVMS 4.7). */
public final class Attributes {
    static final int ABSENT = -1;

    private final ClassData data;
    final int offset;

    Attributes(ClassData data, int offset) {
        this.data = data;
        this.offset = offset;
    }

    public ClassData data() {
        return data;
    }

    /** The offset of the named attribute's contents, or {@link #ABSENT}. */
    int find(String name) {
        int next = offset + 2;
        for (int left = data.u2(offset); left > 0; left--) {
            if (data.utf8At(next).equals(name)) {
                return next + 6;
            }
            next += 6 + data.s4(next + 2);
        }
        return ABSENT;
    }

    public boolean has(String name) {
        return find(name) != ABSENT;
    }

    /** The value of an attribute that is one text, such as {@code Signature}. */
    public @Nullable String text(String name) {
        int contents = find(name);
        return contents == ABSENT ? null : data.utf8At(contents);
    }

    /** The class that an attribute starts with, such as {@code NestHost}. */
    public @Nullable String className(String name) {
        int contents = find(name);
        return contents == ABSENT ? null : data.className(data.u2(contents));
    }

    /** The value of an attribute that is a table of classes, such as {@code Exceptions}; empty if there is none. */
    public List<String> classNames(String name) {
        int table = find(name);
        List<String> names = new ArrayList<>(0);
        for (int i = 0; i < data.count(table); i++) {
            names.add(data.className(data.u2(table + 2 + 2 * i)));
        }
        return names;
    }

    /** A method's body, unless it is abstract or native. */
    public @Nullable Code code() {
        int contents = find("Code");
        return contents == ABSENT ? null : new Code(data, contents);
    }

    /** In the order of the file. Annotations on types are there only if they are visible at run time. */
    public List<Annotation> annotations() {
        return AnnotationReader.read(this);
    }

    /** The classes in the generic signature, as far as that is well formed. */
    public List<String> signatureClasses() {
        String signature = text("Signature");
        if (signature == null) {
            return List.of();
        }
        SignatureClasses classes = new SignatureClasses();
        try {
            new SignatureReader(signature).accept(classes);
            return classes.names;
        } catch (IllegalArgumentException | IndexOutOfBoundsException | StackOverflowError malformed) {
            // The JVM runs classes with malformed signatures, and obfuscators write them.
            return classes.names;
        }
    }

    private static final class SignatureClasses extends SignatureVisitor {
        final List<String> names = new ArrayList<>();
        private final Deque<String> open = new ArrayDeque<>();

        SignatureClasses() {
            super(Opcodes.ASM9);
        }

        @Override
        public void visitClassType(String name) {
            open.push(name);
        }

        @Override
        public void visitInnerClassType(String name) {
            open.push(open.pop() + "$" + name);
        }

        @Override
        public void visitEnd() {
            names.add(open.pop());
        }
    }
}
