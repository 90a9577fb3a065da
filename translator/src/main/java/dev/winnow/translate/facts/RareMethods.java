package dev.winnow.translate.facts;

import dev.winnow.translate.bytecode.Bodies;
import dev.winnow.translate.bytecode.Bytecode;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.VirtualTargets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Finds the methods that only {@code main} leads to, through no loop and no recursion. They run too seldom for inlining
 * to pay. A mistake here costs only speed.
 */
final class RareMethods {
    /** The calls not yet known to be rare: by routine for direct ones, and by the method's name for virtual ones. */
    private final ConcurrentMap<Object, AtomicInteger> openCalls = new ConcurrentHashMap<>(32768);

    private final Set<Routine> rare = new HashSet<>();

    /** Any thread may count any method. */
    void count(Bytecode code) {
        for (Object callee : code.callees(true)) {
            AtomicInteger calls = openCalls.get(key(callee));
            (calls != null ? calls : openCalls.computeIfAbsent(key(callee), absent -> new AtomicInteger()))
                    .incrementAndGet();
        }
    }

    private static Object key(Object callee) {
        return callee instanceof VirtualTargets call ? call.resolved().method().name() : callee;
    }

    /** Once all methods are counted, finds each whose calls are all outside loops, in methods that are rare. */
    Set<Routine> from(Bodies bodies, Routine main) {
        List<Routine> unscanned = new ArrayList<>();
        markIfRare(main, unscanned);
        while (!unscanned.isEmpty()) {
            for (Object callee :
                    bodies.of(unscanned.remove(unscanned.size() - 1)).callees(false)) {
                openCalls.getOrDefault(key(callee), new AtomicInteger()).decrementAndGet();
                if (callee instanceof VirtualTargets call) {
                    for (VirtualTargets.Callee target : call.targets()) {
                        if (target.routine() != null) {
                            markIfRare(target.routine(), unscanned);
                        }
                    }
                } else {
                    markIfRare((Routine) callee, unscanned);
                }
            }
        }
        return rare;
    }

    private void markIfRare(Routine routine, List<Routine> unscanned) {
        boolean closed = isClosed(routine)
                && (!routine.method().isVirtual() || isClosed(routine.method().name()));
        if (closed && routine.hasBody() && rare.add(routine)) {
            unscanned.add(routine);
        }
    }

    private boolean isClosed(Object key) {
        AtomicInteger calls = openCalls.get(key);
        return calls == null || calls.get() == 0;
    }
}
