package dev.winnow.ios;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Mends the one place where Codename One's iOS port relies on a division by zero giving zero, as it does on arm64
 * without the JVM's check. The port splits long text at a length that it gets by dividing by the width of an X, and
 * then divides by that length. The width rounds down to zero in a tiny font, and the length in a huge one.
 */
final class PortRepair extends ClassVisitor {
    static final String CLASS = "com/codename1/impl/ios/IOSImplementation$NativeFont";

    private PortRepair(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    static byte[] apply(byte[] original) {
        ClassReader reader = new ClassReader(original);
        ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
        reader.accept(new PortRepair(writer), 0);
        return writer.toByteArray();
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
        MethodVisitor next = super.visitMethod(access, name, descriptor, signature, thrown);
        return name.equals("getMaxStringLength") ? new PositiveDivision(next) : next;
    }

    private static final class PositiveDivision extends MethodVisitor {
        PositiveDivision(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitInsn(int opcode) {
            if (opcode == Opcodes.IDIV) {
                raiseToOne();
                super.visitInsn(opcode);
                raiseToOne();
            } else {
                super.visitInsn(opcode);
            }
        }

        private void raiseToOne() {
            super.visitInsn(Opcodes.ICONST_1);
            super.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/Math", "max", "(II)I", false);
        }
    }
}
