package dev.winnow.translate.optimize;

import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.World;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Replaces calls of the class library's smallest methods by expressions that the C compiler understands.
 *
 * <p>Invariant: the method has no effect, and the expression gives what the method would.
 */
final class Intrinsics {
    /** By class, then by name and parameters. */
    private static final Map<String, Map<String, String>> MACROS = Map.of(
            "java/lang/Math",
                    Map.of(
                            "sqrt:D",
                            "__builtin_sqrt",
                            "abs:D",
                            "__builtin_fabs",
                            "abs:F",
                            "__builtin_fabsf",
                            "floor:D",
                            "__builtin_floor",
                            "ceil:D",
                            "__builtin_ceil",
                            "multiplyHigh:JJ",
                            "WN_MULTIPLY_HIGH"),
            "java/lang/Float", Map.of("floatToRawIntBits:F", "WN_FLOAT_BITS", "intBitsToFloat:I", "WN_BITS_FLOAT"),
            "java/lang/Double",
                    Map.of("doubleToRawLongBits:D", "WN_DOUBLE_BITS", "longBitsToDouble:J", "WN_BITS_DOUBLE"),
            "java/lang/Object", Map.of("getClass:L", "WN_CLASS_OBJECT"),
            "java/lang/Integer",
                    Map.of(
                            "numberOfLeadingZeros:I",
                            "wn_ileading",
                            "numberOfTrailingZeros:I",
                            "wn_itrailing",
                            "reverseBytes:I",
                            "(int)__builtin_bswap32"),
            "java/lang/Long",
                    Map.of(
                            "numberOfLeadingZeros:J",
                            "wn_lleading",
                            "numberOfTrailingZeros:J",
                            "wn_ltrailing",
                            "reverseBytes:J",
                            "(wn_long)__builtin_bswap64"));

    private Intrinsics() {}

    static @Nullable Node replacement(World world, Graph graph, Node call) {
        Routine routine = call.routine();
        Map<String, String> ofOwner = MACROS.get(routine.owner().name());
        String macro = ofOwner == null ? null : ofOwner.get(routine.method().name() + ":" + routine.parameters());
        if (macro == null) {
            return null;
        }
        Node value = graph.node(Op.INTRINSIC, call.kind(), call.copyInputs()).with(macro);
        return call.kind() == ValueKind.OBJECT ? value.ofExactType(world.classClass()) : value;
    }
}
