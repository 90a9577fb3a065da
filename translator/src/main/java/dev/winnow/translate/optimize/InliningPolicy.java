package dev.winnow.translate.optimize;

import dev.winnow.translate.bytecode.Bytecode;
import dev.winnow.translate.ir.Block.Surroundings;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.world.Routine;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Which calls in one method are worth inlining. With no profile to go by, a call gains most where it is in a loop, or
 * where it may be all that keeps a new object on the heap. Sizes are in instructions.
 */
final class InliningPolicy {
    private static final int MAX_DEPTH = 8;

    /** No larger than the call. */
    private static final int TRIVIAL_SIZE = 8;

    /** Past this much code in one method, nothing is inlined. */
    private static final int LIMIT = 6000;

    /** In live methods. */
    private static final int SMALL_PROGRAM = 2500;

    private final SizeLimits limits;
    private final Set<Routine> rare;
    private final List<Routine> path = new ArrayList<>();
    private int total;

    /** The collector takes every word of a waiting frame for a reference, so that frame must not hold its callees' leftovers. */
    private boolean waits;

    /**
     * The largest callee for each kind of call. A small program may grow by a larger factor, as a small unit may in gcc.
     *
     * @param budget past this much code in one method, only trivial calls are inlined
     */
    record SizeLimits(int leaf, int caller, int newObject, int inLoop, int budget) {
        static SizeLimits forProgram(int liveMethods) {
            return isSmallProgram(liveMethods)
                    ? new SizeLimits(48, 32, 80, 110, 1400)
                    : new SizeLimits(20, TRIVIAL_SIZE, 32, 48, 500);
        }
    }

    InliningPolicy(int liveMethods, Set<Routine> rare) {
        this.limits = SizeLimits.forProgram(liveMethods);
        this.rare = rare;
    }

    static boolean isSmallProgram(int liveMethods) {
        return liveMethods <= SMALL_PROGRAM;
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
        if (rare.contains(code.routine()) && !helpsCaller(code)) {
            return false;
        }
        int size = code.size();
        if (place.cold()
                || waits
                || code.waitsOrCollects()
                || fillsCaches(path.get(0))
                || total > limits.budget()
                || !place.inLoop() && path.get(0).isInitializer()) {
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

    /** The JDK's code that finds a locale's or a zone's data runs about once for each, and is large. */
    private static boolean fillsCaches(Routine routine) {
        String owner = routine.owner().name();
        return owner.startsWith("sun/util/") && !owner.endsWith("Calendar") && !owner.endsWith("/ZoneInfo")
                || owner.startsWith("java/util/Locale")
                || owner.startsWith("java/util/ResourceBundle");
    }

    /** Whether the method's body may tell the caller something about an object that its loops use. */
    private static boolean helpsCaller(Bytecode code) {
        return isTrivial(code) && !code.hasThrow()
                || code.returnsNewObject()
                || code.routine().method().isConstructor();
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
