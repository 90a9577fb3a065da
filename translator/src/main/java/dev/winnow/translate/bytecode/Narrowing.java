package dev.winnow.translate.bytecode;

import static org.objectweb.asm.Opcodes.*;

import dev.winnow.translate.ir.Node;
import dev.winnow.translate.world.Field;

/** The types that are smaller than an int. */
public final class Narrowing {
    private Narrowing() {}

    /** The conversion to byte, char or short. */
    public static int opcode(char type) {
        return type == 'B' ? I2B : type == 'C' ? I2C : I2S;
    }

    /** Whether the value plainly lies in the range of the type with this descriptor character. */
    public static boolean fits(Node value, char type) {
        if (type != 'Z' && type != 'B' && type != 'C' && type != 'S') {
            return true;
        }
        return switch (value.op()) {
            case CONSTANT -> Field.narrow(value.number(), type) == value.number();
            case INSTANCE_OF -> true;
            case ARRAY_LOAD -> value.element() == type;
            case ARITHMETIC -> type != 'Z' && value.opcode() == opcode(type);
            case GET_FIELD -> value.field().storage() == type;
            case CALL -> value.routine().result() == type;
            case VIRTUAL_CALL -> value.targets().resolved().result() == type;
            default -> false;
        };
    }
}
