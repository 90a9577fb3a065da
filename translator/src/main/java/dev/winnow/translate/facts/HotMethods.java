package dev.winnow.translate.facts;

import dev.winnow.translate.bytecode.Bodies;
import dev.winnow.translate.bytecode.Bytecode;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.VirtualTargets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Guesses which methods run often. Each of the program's own methods starts with one unit of heat, and every method
 * passes a share of what it has to each callee. A mistake here costs only speed.
 */
final class HotMethods {
    /** Bounds the code that hot methods add to a program of any size. */
    private static final int MOST = 1500;

    private static final double LEAST_HEAT = 0.25;
    private static final double PLAIN_SHARE = 0.3;
    private static final double LOOP_SHARE = 2;

    /** Heat travels this many calls, so an edit changes nothing that is far from it. */
    private static final int REACH = 5;

    /** By routine. A call with many targets goes to the entry for its signature, which leads to all that have it. */
    private final Map<Object, Callee> callees;

    private final List<Call> calls = new ArrayList<>();

    private static final class Callee {
        double own;
        double heat;
        double received;
        int overrides;
    }

    private record Call(Callee from, Callee to, double share) {}

    private HotMethods(List<Bytecode> methods) {
        callees = new HashMap<>(3 * methods.size());
        for (Bytecode code : methods) {
            Routine routine = code.routine();
            Callee caller = callee(routine);
            caller.own = routine.isInitializer() || routine.owner().info().isOfPlatform() ? 0 : 1;
            code.forEachUsualCall((target, inLoop) -> add(caller, target, inLoop ? LOOP_SHARE : PLAIN_SHARE));
            if (routine.method().isVirtual()) {
                overridesOf(routine).overrides++;
            }
        }
        for (Bytecode code : methods) {
            if (code.routine().method().isVirtual()) {
                Callee family = overridesOf(code.routine());
                calls.add(new Call(family, callee(code.routine()), 1.0 / family.overrides));
            }
        }
    }

    static Set<Routine> of(Bodies bodies) {
        List<Bytecode> methods = bodies.all();
        HotMethods graph = new HotMethods(methods);
        graph.spreadHeat();
        double[] heats = new double[methods.size()];
        Arrays.setAll(heats, i -> graph.callee(methods.get(i).routine()).heat);
        double least = leastHeat(heats.clone());
        Set<Routine> hot = new HashSet<>();
        for (int i = 0; i < heats.length; i++) {
            if (heats[i] >= least) {
                hot.add(methods.get(i).routine());
            }
        }
        return hot;
    }

    /** A power of two, so that an edit seldom moves it. */
    private static double leastHeat(double[] heats) {
        Arrays.sort(heats);
        double firstLeftOut = heats.length > MOST ? heats[heats.length - MOST - 1] : 0;
        return Math.max(LEAST_HEAT, Math.scalb(2.0, Math.getExponent(firstLeftOut)));
    }

    private void add(Callee caller, Object target, double share) {
        if (!(target instanceof VirtualTargets call)) {
            calls.add(new Call(caller, callee(target), share));
        } else if (call.targets().size() > VirtualTargets.MAX_TARGETS) {
            calls.add(new Call(caller, overridesOf(call.resolved()), share));
        } else {
            for (VirtualTargets.Callee one : call.targets()) {
                if (one.routine() != null) {
                    calls.add(new Call(
                            caller,
                            callee(one.routine()),
                            share / call.targets().size()));
                }
            }
        }
    }

    private void spreadHeat() {
        for (int round = 0; round <= REACH; round++) {
            for (Call call : calls) {
                call.to().received += call.from().heat * call.share();
            }
            for (Callee callee : callees.values()) {
                callee.heat = callee.own + callee.received;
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
