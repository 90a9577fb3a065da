package dev.winnow.cull.reach;

import static org.objectweb.asm.Opcodes.*;

/** How many operand slots each instruction pops and pushes, for those whose result the scan does not track. */
public final class StackEffects {
    private StackEffects() {}

    public static int popped(int opcode) {
        return switch (opcode) {
            case NOP, LCONST_0, LCONST_1, FCONST_0, FCONST_1, FCONST_2, DCONST_0, DCONST_1 -> 0;
            case POP, INEG, FNEG, I2L, I2F, I2D, F2I, F2L, F2D, I2B, I2C, I2S -> 1;
            case ARRAYLENGTH, MONITORENTER, MONITOREXIT -> 1;
            case IALOAD, LALOAD, FALOAD, DALOAD, AALOAD, BALOAD, CALOAD, SALOAD -> 2;
            case IADD, ISUB, IMUL, IDIV, IREM, ISHL, ISHR, IUSHR, IAND, IOR, IXOR -> 2;
            case FADD, FSUB, FMUL, FDIV, FREM, FCMPL, FCMPG -> 2;
            case POP2, LNEG, DNEG, L2I, L2F, L2D, D2I, D2L, D2F -> 2;
            case IASTORE, FASTORE, AASTORE, BASTORE, CASTORE, SASTORE, LSHL, LSHR, LUSHR -> 3;
            case LADD, LSUB, LMUL, LDIV, LREM, LAND, LOR, LXOR, LCMP, LASTORE -> 4;
            case DADD, DSUB, DMUL, DDIV, DREM, DCMPL, DCMPG, DASTORE -> 4;
            default -> throw new IllegalArgumentException("it has the unknown opcode " + opcode);
        };
    }

    public static int pushed(int opcode) {
        return switch (opcode) {
            case NOP, POP, POP2, MONITORENTER, MONITOREXIT -> 0;
            case IASTORE, LASTORE, FASTORE, DASTORE, AASTORE, BASTORE, CASTORE, SASTORE -> 0;
            case LCONST_0, LCONST_1, LALOAD, LADD, LSUB, LMUL, LDIV, LREM, LNEG, I2L, F2L, D2L -> 2;
            case LSHL, LSHR, LUSHR, LAND, LOR, LXOR -> 2;
            case DCONST_0, DCONST_1, DALOAD, DADD, DSUB, DMUL, DDIV, DREM, DNEG, I2D, L2D, F2D -> 2;
            default -> 1;
        };
    }
}
