package dev.winnow.runtime;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Code that pushes a string of any length. */
final class LongText {
    /** A constant holds 65,535 bytes, and a character takes up to three. */
    private static final int CONSTANT_LENGTH = 21_845;

    static final int MAX_STACK = 2;

    private LongText() {}

    static void push(MethodVisitor code, String text) {
        code.visitLdcInsn(text.substring(0, Math.min(text.length(), CONSTANT_LENGTH)));
        for (int start = CONSTANT_LENGTH; start < text.length(); start += CONSTANT_LENGTH) {
            code.visitLdcInsn(text.substring(start, Math.min(text.length(), start + CONSTANT_LENGTH)));
            code.visitMethodInsn(
                    Opcodes.INVOKEVIRTUAL,
                    "java/lang/String",
                    "concat",
                    "(Ljava/lang/String;)Ljava/lang/String;",
                    false);
        }
    }

    static void addGetter(MethodVisitor code, String text) {
        push(code, text);
        code.visitInsn(Opcodes.ARETURN);
        code.visitMaxs(MAX_STACK, 1);
    }
}
