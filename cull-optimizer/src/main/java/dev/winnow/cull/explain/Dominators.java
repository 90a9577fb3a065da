package dev.winnow.cull.explain;

import static dev.winnow.cull.explain.Implications.NONE;

import java.util.Arrays;

/**
 * For each fact, the nearest other fact that every derivation of it needs, by the iteration of Cooper, Harvey and
 * Kennedy. A tree cannot say that a rule needs two premises, so only a rule's trigger counts. What a fact dominates is
 * therefore lost without it, and more may be.
 */
final class Dominators {
    private Dominators() {}

    /** Each fact's immediate dominator, which is an earlier fact, or {@code NONE} if no one root is needed. */
    static int[] of(Implications graph) {
        int[] dominators = new int[graph.facts()];
        Arrays.fill(dominators, NONE);
        for (int fact = 0; fact < dominators.length; fact++) {
            if (!graph.isRoot(fact)) {
                dominators[fact] = graph.trigger(graph.firstRule(fact));
            }
        }
        // The first proofs are a spanning tree. Each pass lifts a fact to where the paths of all its rules meet.
        int[] visits = new int[dominators.length];
        int visit = 0;
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int fact = 0; fact < dominators.length; fact++) {
                int common = dominators[fact];
                visit++;
                for (int rule = graph.firstRule(fact); rule < graph.endOfRules(fact) && common != NONE; rule++) {
                    common = commonAncestor(dominators, common, graph.trigger(rule), visits, visit);
                }
                changed |= common != dominators[fact];
                dominators[fact] = common;
            }
        }
        return dominators;
    }

    /** A fact that this visit has passed lies below {@code a}, so many callers in one long chain cost one walk. */
    private static int commonAncestor(int[] parents, int a, int b, int[] visits, int visit) {
        while (a != b) {
            if (a > b) {
                a = parents[a];
            } else if (visits[b] == visit) {
                break;
            } else {
                visits[b] = visit;
                b = parents[b];
            }
        }
        return a;
    }
}
