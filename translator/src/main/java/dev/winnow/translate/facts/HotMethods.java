package dev.winnow.translate.facts;

import dev.winnow.translate.bytecode.Bodies;
import dev.winnow.translate.bytecode.Bytecode;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.VirtualTargets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Guesses which methods run often. Each of the program's own methods has one unit of heat, and a call passes a multiple
 * of its caller's on. Only a method's hottest call counts, so one more call of it seldom changes any C. A mistake here
 * costs only speed.
 */
final class HotMethods {
    /** Bounds the code that hot methods add to a program of any size. */
    private static final int MOST = 1000;

    private static final double PLAIN_CALL = 0.5;
    private static final double CALL_IN_LOOP = 4;

    /** Heat travels this many calls, so an edit changes nothing that is far from it. */
    private static final int REACH = 5;

    /** By routine. A call with many targets goes to the entry for its signature, which leads to all that have it. */
    private final Map<Object, Callee> callees;

    private final List<Call> calls = new ArrayList<>();

    private static final class Callee {
        boolean isOwn;
        double heat;
        double received;
        int overrides;
    }

    private record Call(Callee from, Callee to, double factor) {}

    private HotMethods(List<Bytecode> methods) {
        callees = new HashMap<>(3 * methods.size());
        for (Bytecode code : methods) {
            Routine routine = code.routine();
            Callee caller = callee(routine);
            caller.isOwn = !routine.isInitializer() && !routine.owner().info().isOfPlatform();
            code.forEachUsualCall((target, inLoop) -> add(caller, target, inLoop ? CALL_IN_LOOP : PLAIN_CALL));
            if (routine.method().isVirtual()) {
                overridesOf(routine).overrides++;
            }
        }
        for (Bytecode code : methods) {
            if (code.routine().method().isVirtual()) {
                Callee family = overridesOf(code.routine());
                calls.add(new Call(family, callee(code.routine()), 1 / Math.sqrt(family.overrides)));
            }
        }
    }

    /** The hottest methods, and all of the program's own if those are few. */
    static Set<Routine> of(Bodies bodies) {
        List<Bytecode> methods = bodies.all();
        HotMethods graph = new HotMethods(methods);
        graph.spreadHeat();
        List<Callee> all =
                methods.stream().map(code -> graph.callee(code.routine())).toList();
        double least = leastHeat(all);
        boolean hasFewOwn = all.stream().filter(method -> method.isOwn).count() <= MOST;
        Set<Routine> hot = new HashSet<>();
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).heat >= least || hasFewOwn && all.get(i).isOwn) {
                hot.add(methods.get(i).routine());
            }
        }
        return hot;
    }

    /** A power of two, so that an edit seldom moves it. */
    private static double leastHeat(List<Callee> methods) {
        double[] heats =
                methods.stream().mapToDouble(method -> method.heat).sorted().toArray();
        double firstLeftOut = heats.length > MOST ? heats[heats.length - MOST - 1] : 0;
        return Math.max(1, Math.scalb(2.0, Math.getExponent(firstLeftOut)));
    }

    private void add(Callee caller, Object target, double factor) {
        if (!(target instanceof VirtualTargets call)) {
            calls.add(new Call(caller, callee(target), factor));
        } else if (call.targets().size() > VirtualTargets.MAX_TARGETS) {
            calls.add(new Call(caller, overridesOf(call.resolved()), factor));
        } else {
            double share = factor / call.targets().size();
            for (VirtualTargets.Callee one : call.targets()) {
                if (one.routine() != null) {
                    calls.add(new Call(caller, callee(one.routine()), share));
                }
            }
        }
    }

    private void spreadHeat() {
        for (int round = 0; round <= REACH; round++) {
            for (Call call : calls) {
                call.to().received = Math.max(call.to().received, call.from().heat * call.factor());
            }
            for (Callee callee : callees.values()) {
                callee.heat = Math.max(callee.isOwn ? 1 : 0, callee.received);
                callee.received = 0;
            }
        }
    }

    private Callee overridesOf(Routine routine) {
        return callee(routine.method().name() + routine.method().descriptor());
    }

    private Callee callee(Object key) {
        return callees.computeIfAbsent(key, absent -> new Callee());
    }
}
