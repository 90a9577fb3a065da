package dev.winnow.translate.facts;

import static org.objectweb.asm.Opcodes.*;

/** The arithmetic opcodes, on the bits of their operands. An int or a float is kept sign-extended. */
final class Arithmetic {
    private Arithmetic() {}

    /** The second operand is ignored where there is only one. A divisor is not zero. */
    static long apply(int opcode, long a, long b) {
        return switch (opcode) {
            case IADD -> (int) (a + b);
            case ISUB -> (int) (a - b);
            case IMUL -> (int) (a * b);
            case IDIV -> (int) (a / b);
            case INEG -> (int) -a;
            case ISHL -> (int) a << (int) b;
            case ISHR -> (int) a >> (int) b;
            case IUSHR -> (int) a >>> (int) b;
            case LADD -> a + b;
            case LSUB -> a - b;
            case LMUL -> a * b;
            case LDIV -> a / b;
            case IREM, LREM -> a % b;
            case LNEG -> -a;
            case LSHL -> a << (int) b;
            case LSHR -> a >> (int) b;
            case LUSHR -> a >>> (int) b;
            case IAND, LAND -> a & b;
            case IOR, LOR -> a | b;
            case IXOR, LXOR -> a ^ b;
            case I2L -> a;
            case L2I -> (int) a;
            case I2B -> (byte) a;
            case I2C -> (char) a;
            case I2S -> (short) a;
            case I2F, L2F -> bits((float) a);
            case I2D, L2D -> bits((double) a);
            case LCMP -> Long.compare(a, b);
            case FADD, FSUB, FMUL, FDIV, FREM, FNEG, F2I, F2L, F2D, FCMPL, FCMPG ->
                onFloats(opcode, Float.intBitsToFloat((int) a), Float.intBitsToFloat((int) b));
            default -> onDoubles(opcode, Double.longBitsToDouble(a), Double.longBitsToDouble(b));
        };
    }

    private static long onFloats(int opcode, float a, float b) {
        return switch (opcode) {
            case FADD -> bits(a + b);
            case FSUB -> bits(a - b);
            case FMUL -> bits(a * b);
            case FDIV -> bits(a / b);
            case FREM -> bits(a % b);
            case FNEG -> bits(-a);
            case F2I -> (int) a;
            case F2L -> (long) a;
            case F2D -> bits((double) a);
            default -> compare(a, b, opcode == FCMPL ? -1 : 1);
        };
    }

    private static long onDoubles(int opcode, double a, double b) {
        return switch (opcode) {
            case DADD -> bits(a + b);
            case DSUB -> bits(a - b);
            case DMUL -> bits(a * b);
            case DDIV -> bits(a / b);
            case DREM -> bits(a % b);
            case DNEG -> bits(-a);
            case D2I -> (int) a;
            case D2L -> (long) a;
            case D2F -> bits((float) a);
            default -> compare(a, b, opcode == DCMPL ? -1 : 1);
        };
    }

    private static int compare(double a, double b, int unordered) {
        return Double.isNaN(a) || Double.isNaN(b) ? unordered : a < b ? -1 : a > b ? 1 : 0;
    }

    /** A NaN becomes the canonical one, which does not depend on the machine that translates. */
    private static long bits(float value) {
        return Float.floatToIntBits(value);
    }

    private static long bits(double value) {
        return Double.doubleToLongBits(value);
    }
}
