package dev.winnow.translate.c;

import static org.objectweb.asm.Opcodes.*;

/** The C for each arithmetic opcode, as the text before its operands and the text between them. A bracket ends it. */
final class Operators {
    private Operators() {}

    static String before(int opcode) {
        return switch (opcode) {
            case IADD -> "WN_IADD(";
            case ISUB -> "WN_ISUB(";
            case IMUL -> "WN_IMUL(";
            case IDIV -> "wn_idiv(";
            case IREM -> "wn_irem(";
            case INEG -> "WN_INEG(";
            case ISHL -> "WN_ISHL(";
            case ISHR -> "WN_ISHR(";
            case IUSHR -> "WN_IUSHR(";
            case LADD -> "WN_LADD(";
            case LSUB -> "WN_LSUB(";
            case LMUL -> "WN_LMUL(";
            case LDIV -> "wn_ldiv(";
            case LREM -> "wn_lrem(";
            case LNEG -> "WN_LNEG(";
            case LSHL -> "WN_LSHL(";
            case LSHR -> "WN_LSHR(";
            case LUSHR -> "WN_LUSHR(";
            case FADD -> "wn_fadd(";
            case FSUB -> "wn_fsub(";
            case DADD -> "wn_dadd(";
            case DSUB -> "wn_dsub(";
            case FREM -> "__builtin_fmodf(";
            case DREM -> "__builtin_fmod(";
            case FNEG, DNEG -> "(-";
            case I2L -> "((wn_long)";
            case I2F, L2F, D2F -> "((float)";
            case I2D, L2D, F2D -> "((double)";
            case L2I -> "((int)";
            case F2I, D2I -> "wn_to_int(";
            case F2L, D2L -> "wn_to_long(";
            case I2B -> "((int)(signed char)";
            case I2C -> "((int)(unsigned short)";
            case I2S -> "((int)(short)";
            case LCMP -> "wn_lcmp(";
            case FCMPL, DCMPL -> "wn_cmpl(";
            case FCMPG, DCMPG -> "wn_cmpg(";
            default -> "(";
        };
    }

    static char between(int opcode) {
        return switch (opcode) {
            case FMUL, DMUL -> '*';
            case FDIV, DDIV -> '/';
            case IAND, LAND -> '&';
            case IOR, LOR -> '|';
            case IXOR, LXOR -> '^';
            default -> ',';
        };
    }
}
