package dev.winnow.translate.bytecode;

import static org.objectweb.asm.Opcodes.*;

import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.world.StaticValue;
import org.jspecify.annotations.Nullable;

/** The numbers that instructions push. */
final class PushedNumbers {
    private PushedNumbers() {}

    /** Null unless the instruction pushes a number. */
    static @Nullable ValueKind kind(Bytecode code, int at) {
        return switch (code.opcodes[at]) {
            case SIPUSH -> ValueKind.INT;
            case LCONST_0, LCONST_1 -> ValueKind.LONG;
            case FCONST_0, FCONST_1, FCONST_2 -> ValueKind.FLOAT;
            case DCONST_0, DCONST_1 -> ValueKind.DOUBLE;
            case LDC -> {
                Object value = code.reference(at);
                if (value instanceof Long) {
                    yield ValueKind.LONG;
                }
                yield value instanceof Float ? ValueKind.FLOAT : value instanceof Double ? ValueKind.DOUBLE : null;
            }
            default -> null;
        };
    }

    /** The bits of the number that the instruction pushes. */
    static long bits(Bytecode code, int at) {
        int opcode = code.opcodes[at];
        return switch (opcode) {
            case SIPUSH -> code.operands[at];
            case LCONST_0, LCONST_1 -> opcode - LCONST_0;
            case FCONST_0, FCONST_1, FCONST_2 -> Float.floatToRawIntBits(opcode - FCONST_0);
            case DCONST_0, DCONST_1 -> Double.doubleToRawLongBits(opcode - DCONST_0);
            default -> StaticValue.of(code.reference(at)).bits();
        };
    }
}
