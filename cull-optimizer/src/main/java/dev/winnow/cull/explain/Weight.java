package dev.winnow.cull.explain;

import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Body;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reachability;

/**
 * An amount of the inputs' code.
 *
 * @param bytes the bytecode of live methods, each at its full length in the inputs
 * @param methods kept methods, as the report counts them
 */
public record Weight(long bytes, int methods) {
    /** All that is kept. */
    public static Weight of(Reachability reachability) {
        long bytes = 0;
        int methods = 0;
        for (Mark mark : reachability.marks()) {
            bytes += bytesOf(mark, reachability);
            methods += isMethod(mark) ? 1 : 0;
        }
        return new Weight(bytes, methods);
    }

    static int bytesOf(Mark mark, Reachability reachability) {
        int bytes = 0;
        if (mark.kind() == Mark.Kind.LIVE && mark.item().isInput()) {
            for (Body body : reachability.bodies((MethodInfo) mark.item())) {
                bytes += body.code().length();
            }
        }
        return bytes;
    }

    static boolean isMethod(Mark mark) {
        return mark.kind() == Mark.Kind.KEPT
                && mark.item() instanceof MethodInfo
                && mark.item().isInput();
    }

    public Weight plus(Weight other) {
        return new Weight(bytes + other.bytes, methods + other.methods);
    }

    public Weight minus(Weight other) {
        return new Weight(bytes - other.bytes, methods - other.methods);
    }
}
