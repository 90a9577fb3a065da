package dev.winnow.translate.optimize;

import dev.winnow.translate.bytecode.Bytecode;
import dev.winnow.translate.ir.Block.Surroundings;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.Usage;
import java.util.ArrayList;
import java.util.List;

/**
 * Which calls in one method are worth inlining. With no profile to go by, a call gains most where it is in a loop
 * or a hot method, or where it may be all that keeps a new object on the heap. Sizes are in instructions.
 */
final class InliningPolicy {
    private static final int MAX_DEPTH = 8;

    /** No larger than the call. */
    private static final int TRIVIAL_SIZE = 8;

    /** Past this much code in one method, nothing is inlined. */
    private static final int LIMIT = 6000;

    private static final SizeLimits IN_HOT_METHOD = new SizeLimits(40, 24, 64, 80, 800);
    private static final SizeLimits ELSEWHERE = new SizeLimits(12, TRIVIAL_SIZE, 24, 32, 300);

    private final SizeLimits limits;
    private final List<Routine> path = new ArrayList<>();
    private int total;

    /** The collector takes every word of a waiting frame for a reference, so that frame must not hold its callees' leftovers. */
    private boolean waits;

    /**
     * The largest callee for each kind of call.
     *
     * @param budget past this much code in one method, only trivial calls are inlined
     */
    record SizeLimits(int leaf, int caller, int newObject, int inLoop, int budget) {}

    InliningPolicy(Usage usage, Bytecode root) {
        limits = usage.hot().contains(root.routine()) ? IN_HOT_METHOD : ELSEWHERE;
        root.forEachUsualCall((callee, inLoop) -> waits |= usage.collectors().contains(callee));
    }

    boolean isHot() {
        return limits == IN_HOT_METHOD;
    }

    void enter(Routine routine, Bytecode code) {
        waits |= code.waitsOrCollects();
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
        if (place.cold()
                || waits
                || code.waitsOrCollects()
                || total > limits.budget()
                || !place.inLoop() && runsOnce(path.get(0))) {
            return isTrivial(code);
        }
        if (path.contains(code.routine())) {
            // A small recursion is unrolled once, which halves its calls.
            return path.size() == 1 && !code.hasLoop() && size <= limits.newObject();
        }
        if (code.hasLoop()) {
            // The call is a small part of its cost, so only what the callee can learn from its arguments is a gain.
            return code.hasCall() && takesCallback(call, code.routine())
                    ? size <= limits.newObject()
                    : place.inLoop() && size <= limits.leaf();
        }
        if (place.inLoop()) {
            return size <= limits.inLoop();
        }
        if (code.returnsNewObject() || takesNewObject(call)) {
            return size <= limits.newObject();
        }
        return size <= (code.hasCall() ? limits.caller() : limits.leaf());
    }

    /** The frame of {@code main} also lasts for ever, and so would its callees' leftovers. */
    private static boolean runsOnce(Routine routine) {
        return routine.isInitializer() || routine.method().name().equals("main");
    }

    static boolean isTrivial(Bytecode code) {
        return code.size() <= TRIVIAL_SIZE && !code.hasCall();
    }

    /** Whether an argument for an interface, such as a lambda, is of a known class. */
    private static boolean takesCallback(Node call, Routine callee) {
        for (int i = 0; i < call.inputCount(); i++) {
            if (call.input(i).isExact() && callee.parameterType(i) == null) {
                return true;
            }
        }
        return false;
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
