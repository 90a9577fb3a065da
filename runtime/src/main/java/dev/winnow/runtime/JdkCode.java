package dev.winnow.runtime;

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
 * unsupported, gets a body which says so, or an empty one if it only sets JNI up. And {@link SimpleFormats} applies.
 */
final class JdkCode extends ClassVisitor {
    private static final Set<String> JNI_SET_UP = Set.of("registerNatives", "initIDs", "initNative");

    private final String className;
    private final @Nullable Patch patch;
    private final boolean formats;

    private JdkCode(ClassWriter writer, String className, @Nullable Patch patch, boolean formats) {
        super(Opcodes.ASM9, writer);
        this.className = className;
        this.patch = patch;
        this.formats = formats;
    }

    static byte[] adapt(byte[] classFile, @Nullable Patch patch) {
        ClassReader reader = new ClassReader(classFile);
        boolean formats = SimpleFormats.mayApply(reader);
        if (patch == null && !formats && !hasNatives(reader)) {
            return classFile;
        }
        ClassWriter writer = new ClassWriter(reader, 0);
        reader.accept(new JdkCode(writer, reader.getClassName(), patch, formats), ClassReader.SKIP_FRAMES);
        return writer.toByteArray();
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
