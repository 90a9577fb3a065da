package dev.winnow.translate.ir;

import static org.objectweb.asm.Opcodes.*;

import dev.winnow.translate.world.Field;
import dev.winnow.translate.world.Routine;
import java.util.List;

/** The kinds of a node's inputs and value, a letter each: {@code LI>D} takes an object and an int, and gives a double. */
final class Signatures {
    /** In the order of {@link ValueKind}. */
    private static final String LETTERS = "IJFDLV";

    /** Those of the opcodes from {@code I2L} on. */
    private static final List<String> CONVERSIONS_AND_COMPARISONS =
            List.of("I>J I>F I>D J>I J>F J>D F>I F>J F>D D>I D>J D>F I>I I>I I>I JJ>I FF>I FF>I DD>I DD>I".split(" "));

    private Signatures() {}

    static String of(Node node) {
        StringBuilder kinds = new StringBuilder();
        for (int i = 0; i < node.inputCount(); i++) {
            kinds.append(letter(node.input(i).kind()));
        }
        return kinds + ">" + letter(node.kind());
    }

    /** What the operation and its operand call for, in the graph of the given routine. */
    static String expected(Node node, Routine routine) {
        String own = letter(node.kind());
        return switch (node.op()) {
            case CONSTANT, LITERAL, PARAMETER -> ">" + own;
            case PHI -> own.repeat(node.inputCount()) + ">" + own;
            case CAUGHT, NEW -> ">L";
            case ARITHMETIC -> ofOpcode(node.opcode());
            case INTRINSIC -> of(node);
            case INSTANCE_OF, HAS_CLASS, ARRAY_LENGTH -> "L>I";
            case BYTE_OR_BIT -> "LI>I";
            case ARRAY_LOAD -> "LI>" + letter(node.element());
            case ARRAY_STORE -> "LI" + letter(node.element()) + ">V";
            case GET_FIELD -> holder(node.field()) + ">" + letter(node.field().storage());
            case PUT_FIELD -> holder(node.field()) + letter(node.field().storage()) + ">V";
            case GET_VARIABLE -> ">" + letter(node.variable().kind());
            case SET_VARIABLE -> letter(node.variable().kind()) + ">V";
            case NEW_ARRAY -> "I".repeat(Math.max(1, node.inputCount())) + ">L";
            case CLONE_ARRAY -> "L>L";
            case ARRAY_FILL, PUBLISH, KEEP_ALIVE, NULL_CHECK, CAST_CHECK, INTERFACE_CHECK, FAIL_UNLESS_NULL -> "L>V";
            case MONITOR_ENTER, MONITOR_EXIT, HOLD, RELEASE, THROW -> "L>V";
            case BOUNDS_CHECK -> "LI>V";
            case STORE_CHECK -> "LL>V";
            case ZERO_CHECK -> of(node).startsWith("J") ? "J>V" : "I>V";
            case CALL -> ofCall(node.routine());
            case VIRTUAL_CALL -> ofCall(node.targets().resolved());
            case INITIALIZE, ENTER, GOTO, FAIL -> ">V";
            case IF -> letter(node.input(0).kind()).repeat(2) + ">V";
            case SWITCH -> "I>V";
            case RETURN -> (routine.result() == 'V' ? "" : letter(routine.result())) + ">V";
        };
    }

    private static String ofOpcode(int opcode) {
        if (opcode >= I2L) {
            return CONVERSIONS_AND_COMPARISONS.get(opcode - I2L);
        }
        String kind = letter(ValueKind.ofOpcode((opcode - IADD) % (opcode < ISHL ? 4 : 2)));
        String second = opcode < INEG || opcode >= IAND ? kind : opcode >= ISHL ? "I" : "";
        return kind + second + ">" + kind;
    }

    private static String ofCall(Routine callee) {
        StringBuilder kinds = new StringBuilder();
        for (char parameter : callee.parameters().toCharArray()) {
            kinds.append(letter(parameter));
        }
        return kinds + ">" + letter(callee.result());
    }

    private static String holder(Field field) {
        return field.isStatic() ? "" : "L";
    }

    private static String letter(char descriptor) {
        return letter(ValueKind.of(descriptor));
    }

    private static String letter(ValueKind kind) {
        return LETTERS.substring(kind.ordinal(), kind.ordinal() + 1);
    }
}
