package dev.winnow.translate.optimize;

import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.World;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Replaces calls of the class library's smallest methods by expressions that the C compiler understands.
 *
 * <p>Invariant: the method has no effect, and the expression gives what the method would.
 */
final class Intrinsics {
    /** Spares the other calls the making of a key. */
    private static final Set<String> OWNERS = Set.of(
            "java/lang/Math",
            "java/lang/Float",
            "java/lang/Double",
            "java/lang/Integer",
            "java/lang/Long",
            "java/lang/Object");

    private Intrinsics() {}

    static @Nullable Node replacement(World world, Graph graph, Node call) {
        Routine routine = call.routine();
        String macro = OWNERS.contains(routine.owner().name()) ? macro(routine) : null;
        if (macro == null) {
            return null;
        }
        Node value = graph.node(Op.INTRINSIC, call.kind(), call.copyInputs()).with(macro);
        return call.kind() == ValueKind.OBJECT ? value.ofExactType(world.classClass()) : value;
    }

    private static @Nullable String macro(Routine routine) {
        return switch (routine.owner().name() + "." + routine.method().name() + ":" + routine.parameters()) {
            case "java/lang/Math.sqrt:D" -> "__builtin_sqrt";
            case "java/lang/Math.abs:D" -> "__builtin_fabs";
            case "java/lang/Math.abs:F" -> "__builtin_fabsf";
            case "java/lang/Math.floor:D" -> "__builtin_floor";
            case "java/lang/Math.ceil:D" -> "__builtin_ceil";
            case "java/lang/Float.floatToRawIntBits:F" -> "WN_FLOAT_BITS";
            case "java/lang/Float.intBitsToFloat:I" -> "WN_BITS_FLOAT";
            case "java/lang/Double.doubleToRawLongBits:D" -> "WN_DOUBLE_BITS";
            case "java/lang/Double.longBitsToDouble:J" -> "WN_BITS_DOUBLE";
            case "java/lang/Object.getClass:L" -> "WN_CLASS_OBJECT";
            case "java/lang/Math.multiplyHigh:JJ" -> "WN_MULTIPLY_HIGH";
            case "java/lang/Integer.numberOfLeadingZeros:I" -> "wn_ileading";
            case "java/lang/Long.numberOfLeadingZeros:J" -> "wn_lleading";
            case "java/lang/Integer.numberOfTrailingZeros:I" -> "wn_itrailing";
            case "java/lang/Long.numberOfTrailingZeros:J" -> "wn_ltrailing";
            case "java/lang/Integer.reverseBytes:I" -> "(int)__builtin_bswap32";
            case "java/lang/Long.reverseBytes:J" -> "(wn_long)__builtin_bswap64";
            default -> null;
        };
    }
}
