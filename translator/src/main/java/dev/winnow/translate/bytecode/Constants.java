package dev.winnow.translate.bytecode;

import static org.objectweb.asm.Opcodes.*;

import dev.winnow.translate.ir.Kind;
import dev.winnow.translate.world.Value;
import org.jspecify.annotations.Nullable;

/** The numbers that instructions push. */
final class Constants {
    private Constants() {}

    /** Null unless the instruction pushes a number. */
    static @Nullable Kind kind(Bytecode code, int at) {
        return switch (code.opcodes[at]) {
            case SIPUSH -> Kind.INT;
            case LCONST_0, LCONST_1 -> Kind.LONG;
            case FCONST_0, FCONST_1, FCONST_2 -> Kind.FLOAT;
            case DCONST_0, DCONST_1 -> Kind.DOUBLE;
            case LDC -> {
                Object value = code.reference(at);
                if (value instanceof Long) {
                    yield Kind.LONG;
                }
                yield value instanceof Float ? Kind.FLOAT : value instanceof Double ? Kind.DOUBLE : null;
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
            default -> Value.of(code.reference(at)).bits();
        };
    }
}
