package dev.winnow.translate.optimize;

import dev.winnow.translate.bytecode.Bytecode;
import dev.winnow.translate.ir.Block.Surroundings;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.world.Routine;
import java.util.ArrayList;
import java.util.List;

/**
 * Which calls in one method are worth inlining. With no profile to go by, a call gains most where it is in a loop, or
 * where it is all that keeps a new object on the heap. Sizes are in instructions.
 */
final class InliningPolicy {
    private static final int MAX_DEPTH = 8;

    /** No larger than the call. */
    private static final int TRIVIAL_SIZE = 8;

    private static final int SMALL_SIZE = 24;
    private static final int NEW_OBJECT_SIZE = 48;
    private static final int LOOP_SIZE = 64;

    /** Past this much code in one method, only trivial calls are inlined; past the limit, none. */
    private static final int BUDGET = 700;

    private static final int LIMIT = 6000;

    private final List<Routine> path = new ArrayList<>();
    private int total;

    void enter(Routine routine, Bytecode code) {
        path.add(routine);
        total += code.size();
    }

    void leave() {
        path.remove(path.size() - 1);
    }

    boolean accepts(Node call, Bytecode code, Surroundings place) {
        if (code.hasHandlers() || !code.canReturn() || path.size() > MAX_DEPTH || total > LIMIT) {
            return false;
        }
        int size = code.size();
        boolean runsOnce = !place.inLoop() && path.get(0).isInitializer();
        if (place.cold() || runsOnce || total > BUDGET) {
            return size <= TRIVIAL_SIZE && !code.hasCall();
        }
        if (path.contains((Routine) call.operand())) {
            return false;
        }
        if (place.inLoop()) {
            return size <= LOOP_SIZE;
        }
        return !code.hasLoop() && size <= (takesNewObject(call) ? NEW_OBJECT_SIZE : code.hasCall() ? TRIVIAL_SIZE : SMALL_SIZE);
    }

    private static boolean takesNewObject(Node call) {
        for (int i = 0; i < call.inputCount(); i++) {
            if (call.input(i).op() == Op.NEW) {
                return true;
            }
        }
        return false;
    }
}
