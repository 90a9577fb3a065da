package dev.winnow.runtime;

import java.nio.charset.StandardCharsets;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The changes that every class of the JDK gets. A native method that the runtime lacks, or one that a patch calls
 * unsupported, gets a body which says so, or an empty one if it only sets JNI up. And {@link SimpleFormats}, {@link
 * SimplePatterns}, {@link Detours} and {@link PackedContents} apply.
 */
final class JdkCode extends ClassVisitor {
    private static final Set<String> JNI_SET_UP = Set.of("registerNatives", "initIDs", "initNative", "init");

    private final String className;
    private final @Nullable Patch patch;
    private final boolean formats;
    private final boolean patterns;
    private final boolean holdsData;
    private final Detours detours;

    private JdkCode(ClassReader reader, byte[] classFile, @Nullable Patch patch) {
        super(Opcodes.ASM9);
        this.patch = patch;
        className = reader.getClassName();
        String bytes = new String(classFile, StandardCharsets.ISO_8859_1);
        formats = mayName(bytes, "format") || mayName(bytes, "formatted");
        patterns = mayName(bytes, "split") || mayName(bytes, "replaceAll") || mayName(bytes, "compile");
        holdsData = PackedContents.holdsData(className);
        detours = new Detours(className);
    }

    static byte[] adapt(byte[] classFile, @Nullable Patch patch) {
        ClassReader reader = new ClassReader(classFile);
        JdkCode changes = new JdkCode(reader, classFile, patch);
        if (patch == null
                && !changes.formats
                && !changes.patterns
                && !changes.holdsData
                && changes.detours.isEmpty()
                && !hasNatives(reader)) {
            return classFile;
        }
        // The constants go with the code that is packed.
        ClassWriter writer = changes.holdsData ? new ClassWriter(0) : new ClassWriter(reader, 0);
        changes.cv = changes.detours.standInsBefore(writer);
        reader.accept(changes, ClassReader.SKIP_FRAMES);
        return writer.toByteArray();
    }

    /** Spares most classes the reading of their code. A name follows two bytes that give its length (JVMS 4.4.7). */
    private static boolean mayName(String classFile, String name) {
        return classFile.contains("\0" + (char) name.length() + name);
    }

    private static boolean hasNatives(ClassReader reader) {
        int[] flags = {0};
        reader.accept(
                new ClassVisitor(Opcodes.ASM9) {
                    @Override
                    public @Nullable MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        flags[0] |= access;
                        return null;
                    }
                },
                ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
        return (flags[0] & Opcodes.ACC_NATIVE) != 0;
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
            int access, String name, String descriptor, String signature, String[] exceptions) {
        if (patch == null ? (access & Opcodes.ACC_NATIVE) == 0 : patch.supports(access, name, descriptor)) {
            MethodVisitor writer = super.visitMethod(access, name, descriptor, signature, exceptions);
            if (holdsData && PackedContents.applies(name, descriptor)) {
                return new PackedContents(access, name, descriptor, writer);
            }
            if (PackedPuts.applies(className, name)) {
                return new PackedPuts(access, name, descriptor, writer);
            }
            writer = detours.isEmpty() ? writer : detours.before(writer);
            writer = patterns ? new SimplePatterns(access, name, descriptor, writer) : writer;
            return formats ? new SimpleFormats(className, access, name, descriptor, writer) : writer;
        }
        MethodVisitor body = super.visitMethod(access & ~Opcodes.ACC_NATIVE, name, descriptor, signature, exceptions);
        body.visitCode();
        if (JNI_SET_UP.contains(name) && descriptor.equals("()V")) {
            body.visitInsn(Opcodes.RETURN);
        } else {
            body.visitLdcInsn(className.replace('/', '.') + "." + name);
            body.visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    "java/lang/Vm",
                    "unsupported",
                    "(Ljava/lang/String;)Ljava/lang/Error;",
                    false);
            body.visitInsn(Opcodes.ATHROW);
        }
        body.visitMaxs(1, Type.getArgumentsAndReturnSizes(descriptor) >> 2);
        body.visitEnd();
        return null;
    }
}
