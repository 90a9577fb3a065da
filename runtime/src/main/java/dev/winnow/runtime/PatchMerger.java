package dev.winnow.runtime;

import static dev.winnow.runtime.PatchFit.EXISTING;
import static dev.winnow.runtime.PatchFit.REMOVED;
import static dev.winnow.runtime.PatchFit.isMarked;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Merges a class {@code XPatch} into the library's class {@code X}, if {@link PatchFit} finds that it fits.
 *
 * <ul>
 *   <li>"Patch" is deleted from every name, so inside the patch {@code this} is an {@code X}.
 *   <li>A member replaces the one of the same name and descriptor, or is added. Fields keep their order.
 *   <li>An {@code @Existing} method only declares one of {@code X}'s. A {@code @Removed} member deletes one.
 *   <li>A package-private constructor without parameters is javac's default, and is ignored.
 *   <li>A static initializer replaces the whole of {@code X}'s; an empty one deletes it.
 *   <li>Interfaces are added, and a superclass other than {@code Object} replaces {@code X}'s. The patch of an
 *       interface may extend that interface, to see its methods.
 * </ul>
 */
final class PatchMerger extends ClassVisitor {
    private final ClassNode patch;
    private final PatchFit fit;

    /** Loses each field as that is written, so that what remains at the end is new. */
    private final List<FieldNode> unwritten;

    private PatchMerger(ClassNode patch, ClassWriter writer) {
        super(Opcodes.ASM9, writer);
        this.patch = patch;
        fit = new PatchFit(patch);
        unwritten = new ArrayList<>(patch.fields);
    }

    static String patchedName(String name) {
        return name.replace("Patch", "");
    }

    /** One of winnow's classes, with its references to patches turned into references to the patched classes. */
    static byte[] renamed(byte[] compiled) {
        ClassWriter writer = new ClassWriter(0);
        new RenamingReader(compiled).accept(writer, 0);
        return writer.toByteArray();
    }

    /** @throws IllegalStateException if the patch does not fit */
    static byte[] merge(byte[] original, byte[] compiledPatch) {
        ClassReader reader = new ClassReader(original);
        ClassNode patch = new ClassNode();
        boolean hasFrames = reader.readShort(6) > Opcodes.V1_5;
        new RenamingReader(compiledPatch).accept(patch, hasFrames ? 0 : ClassReader.SKIP_FRAMES);
        patch.methods.removeIf(PatchMerger::isDefaultConstructor);
        // A writer that knows the reader copies untouched methods without parsing them.
        ClassWriter writer = new ClassWriter(reader, 0);
        reader.accept(new PatchMerger(patch, writer), 0);
        return writer.toByteArray();
    }

    @Override
    public void visit(int version, int access, String name, String signature, String superName, String[] interfaces) {
        Set<String> allInterfaces = new LinkedHashSet<>(Arrays.asList(interfaces));
        allInterfaces.addAll(patch.interfaces);
        allInterfaces.remove(name);
        String superclass = patch.superName.equals("java/lang/Object") ? superName : patch.superName;
        super.visit(version, access, name, signature, superclass, allInterfaces.toArray(new String[0]));
    }

    @Override
    public @Nullable FieldVisitor visitField(
            int access, String name, String descriptor, String signature, Object value) {
        fit.classHas(access, name, descriptor);
        for (FieldNode field : unwritten) {
            if (field.name.equals(name) && field.desc.equals(descriptor)) {
                unwritten.remove(field);
                write(field);
                return null;
            }
        }
        return super.visitField(access, name, descriptor, signature, value);
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
            int access, String name, String descriptor, String signature, String[] exceptions) {
        fit.classHas(access, name, descriptor);
        for (MethodNode method : patch.methods) {
            if (method.name.equals(name)
                    && method.desc.equals(descriptor)
                    && !isMarked(method.invisibleAnnotations, EXISTING)) {
                return name.equals("<clinit>") ? new LostInitializer() : null;
            }
        }
        return super.visitMethod(access, name, descriptor, signature, exceptions);
    }

    @Override
    public void visitEnd() {
        fit.require();
        for (FieldNode field : unwritten) {
            write(field);
        }
        for (MethodNode method : patch.methods) {
            boolean emptyInitializer = method.name.equals("<clinit>") && method.instructions.size() == 1;
            if (!emptyInitializer
                    && !isMarked(method.invisibleAnnotations, EXISTING)
                    && !isMarked(method.invisibleAnnotations, REMOVED)) {
                method.accept(cv);
            }
        }
        super.visitEnd();
    }

    private void write(FieldNode field) {
        if (!isMarked(field.invisibleAnnotations, REMOVED)) {
            field.accept(cv);
        }
    }

    private static boolean isDefaultConstructor(MethodNode method) {
        return method.name.equals("<init>") && method.desc.equals("()V") && method.access == 0;
    }

    private final class LostInitializer extends MethodNode {
        LostInitializer() {
            super(Opcodes.ASM9);
        }

        @Override
        public void visitEnd() {
            fit.classLoses(this);
        }
    }

    /** Every name and descriptor passes through one method of the reader, which is far cheaper than a remapper. */
    private static final class RenamingReader extends ClassReader {
        RenamingReader(byte[] classFile) {
            super(classFile);
        }

        @Override
        public @Nullable String readUTF8(int offset, char[] buffer) {
            String text = super.readUTF8(offset, buffer);
            return text == null ? null : patchedName(text);
        }
    }
}
