package dev.winnow.cull.lower;

import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The code that stands where the cull removed something that must still link. It fails loudly if it ever runs. */
public final class RemovedCode {
    /** An error that the JDK and ParparVM's class library both have. */
    public static final String ERROR = "java/lang/AbstractMethodError";

    public static final String ERROR_CONSTRUCTOR = "(Ljava/lang/String;)V";

    /** The operand stack that {@link #throwError} needs. */
    public static final int STACK = 3;

    static final String FACTORY_DESCRIPTOR = "()Ljava/lang/Throwable;";

    private RemovedCode() {}

    public static void throwError(MethodVisitor code, String what) {
        newError(code, what);
        code.visitInsn(Opcodes.ATHROW);
    }

    static void makeError(MethodVisitor code) {
        newError(code, "a branch of the calling method");
        code.visitInsn(Opcodes.ARETURN);
    }

    private static void newError(MethodVisitor code, String what) {
        code.visitTypeInsn(Opcodes.NEW, ERROR);
        code.visitInsn(Opcodes.DUP);
        code.visitLdcInsn("winnow removed " + what);
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, ERROR, "<init>", ERROR_CONSTRUCTOR, false);
    }
}
