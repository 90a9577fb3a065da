package dev.winnow.runtime;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A class {@code XPatch}, read for one JDK.
 *
 * <ul>
 *   <li>"Patch" is deleted from every name, so inside the patch {@code this} is an {@code X}.
 *   <li>A member marked {@code @OnJdk} for other releases is left out.
 *   <li>A member may be declared as {@code name$21}. That lets javac take variants, which code calls by the plain name.
 *   <li>A package-private constructor without parameters is javac's default, and is left out.
 * </ul>
 */
final class Patch {
    static final String SUFFIX = "Patch";
    static final String EXISTING = "Ljava/lang/Existing;";
    static final String REMOVED = "Ljava/lang/Removed;";
    static final String REPLACES = "Ljava/lang/Replaces;";

    /** A class file's major version is this much above its Java release. */
    private static final int FIRST_VERSION = 44;

    final ClassNode node = new ClassNode();
    final int release;
    private final @Nullable Pattern natives;
    private final @Nullable Pattern unsupported;

    Patch(byte[] compiled, byte[] patched) {
        release = new ClassReader(patched).readShort(6) - FIRST_VERSION;
        new RenamingReader(compiled).accept(node, ClassReader.SKIP_FRAMES);
        node.fields.removeIf(field -> !applies(field.invisibleAnnotations));
        node.methods.removeIf(method -> !applies(method.invisibleAnnotations) || isDefaultConstructor(method));
        node.fields.forEach(field -> field.name = withoutVariant(field.name));
        node.methods.forEach(
                method -> method.name = method.name.equals("clinit") ? "<clinit>" : withoutVariant(method.name));
        natives = methodNames("Ljava/lang/Natives;");
        unsupported = methodNames("Ljava/lang/Unsupported;");
    }

    private @Nullable Pattern methodNames(String annotation) {
        AnnotationNode names = mark(node.invisibleAnnotations, annotation);
        return names == null ? null : Pattern.compile((String) names.values.get(1));
    }

    static String patchedName(String name) {
        return name.replace(SUFFIX, "");
    }

    /** One of winnow's classes, with its references to patches turned into references to the patched classes. */
    static byte[] renamed(byte[] compiled) {
        ClassWriter writer = new ClassWriter(0);
        new RenamingReader(compiled).accept(writer, ClassReader.SKIP_FRAMES);
        return writer.toByteArray();
    }

    /** Whether a method that the JDK's class declares can run as it is, or in the runtime's C if it is native. */
    boolean supports(int access, String method, String descriptor) {
        if ((access & Opcodes.ACC_NATIVE) != 0) {
            return natives != null && natives.matcher(method).matches();
        }
        return unsupported == null
                || (access & Opcodes.ACC_ABSTRACT) != 0
                || method.startsWith("<")
                || !unsupported.matcher(method).matches()
                || node.methods.stream().anyMatch(own -> own.name.equals(method) && own.desc.equals(descriptor));
    }

    static @Nullable AnnotationNode mark(@Nullable List<AnnotationNode> annotations, String descriptor) {
        for (AnnotationNode annotation : annotations == null ? List.<AnnotationNode>of() : annotations) {
            if (annotation.desc.equals(descriptor)) {
                return annotation;
            }
        }
        return null;
    }

    private boolean applies(@Nullable List<AnnotationNode> annotations) {
        AnnotationNode range = mark(annotations, "Ljava/lang/OnJdk;");
        for (int i = 0; range != null && i < range.values.size(); i += 2) {
            int bound = (Integer) range.values.get(i + 1);
            if (range.values.get(i).equals("from") ? release < bound : release > bound) {
                return false;
            }
        }
        return true;
    }

    private static String withoutVariant(String name) {
        int dollar = name.indexOf('$');
        return dollar > 0 && dollar == name.length() - 3 && Character.isDigit(name.charAt(dollar + 1))
                ? name.substring(0, dollar)
                : name;
    }

    private static boolean isDefaultConstructor(MethodNode method) {
        return method.name.equals("<init>") && method.desc.equals("()V") && method.access == 0;
    }

    /** Every name and descriptor passes through one method of the reader, which is far cheaper than a remapper. */
    private static final class RenamingReader extends ClassReader {
        RenamingReader(byte[] classFile) {
            super(classFile);
        }

        @Override
        public @Nullable String readUTF8(int offset, char[] buffer) {
            String text = super.readUTF8(offset, buffer);
            // javac numbers the lambdas of a patch as it did those of the class.
            return text == null ? null : patchedName(text.startsWith("lambda$") ? text + "$own" : text);
        }
    }
}
