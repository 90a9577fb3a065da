package dev.winnow.cull.explain;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reachability;
import dev.winnow.cull.reach.Reason;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** A shortest chain of reasons from a root to every mark, by one breadth-first search over all the reasons. */
public final class Chains {
    /** A mark and why it holds. The next step is that of the reason's user, cause or call. */
    public record Step(Mark mark, Reason reason) {
        /** Whether a reader would count it. Going from one mark of an item to another, or to its dispatch, is no step. */
        public boolean counts() {
            return Chains.counts(mark, reason);
        }
    }

    private final Reachability reachability;
    private final ReasonGraph graph;
    private final Implications implications;
    /** For each fact, the last rule of its chain. */
    private final int[] lastRules;

    public Chains(Analysis analysis) {
        reachability = analysis.allReasons();
        graph = new ReasonGraph(reachability);
        implications = graph.implications;
        lastRules = new int[implications.facts()];
        search();
    }

    /** From the item to a root; empty if the item is removed. For a live method, the chain is why its body is kept. */
    public List<Step> of(Item item) {
        Mark mark = item instanceof MethodInfo ? reachability.mark(item, Mark.Kind.LIVE) : null;
        mark = mark != null ? mark : reachability.mark(item, Mark.Kind.KEPT);
        return mark == null ? List.of() : of(mark);
    }

    /** The chain of a mark that an earlier step named, such as an allocation. */
    public List<Step> of(Mark mark) {
        List<Step> chain = new ArrayList<>();
        for (int fact = graph.fact(mark); !implications.isRoot(fact); fact = implications.premise(lastRules[fact])) {
            chain.add(new Step(graph.mark(fact), graph.reason(lastRules[fact])));
        }
        return chain;
    }

    private static boolean counts(Mark mark, Reason reason) {
        return !(reason instanceof Reason.Dispatched
                || reason instanceof Reason.ImpliedBy implied && implied.cause().item() == mark.item());
    }

    /** Steps cost 0 or 1, so a deque keeps the facts in the order of their distance. */
    private void search() {
        Implications.Grouping rules = implications.rulesByPremise();
        int[] distances = new int[implications.facts()];
        Arrays.fill(distances, graph.roots().size(), distances.length, Integer.MAX_VALUE);
        boolean[] settled = new boolean[distances.length];
        Deque<Integer> queue = new ArrayDeque<>();
        for (int root = 0; root < graph.roots().size(); root++) {
            queue.addLast(root);
        }
        while (!queue.isEmpty()) {
            int fact = queue.removeFirst();
            for (int i = rules.starts[fact]; !settled[fact] && i < rules.starts[fact + 1]; i++) {
                follow(rules.values[i], fact, distances, queue);
            }
            settled[fact] = true;
        }
    }

    private void follow(int rule, int from, int[] distances, Deque<Integer> queue) {
        int to = implications.conclusion(rule);
        if (distances[to] <= distances[from] || implications.premise(rule) != from) {
            return;
        }
        int cost = counts(graph.mark(to), graph.reason(rule)) ? 1 : 0;
        if (distances[from] + cost < distances[to] && !needsItsOwnConclusion(rule) && !presumesItsClass(from, to)) {
            distances[to] = distances[from] + cost;
            lastRules[to] = rule;
            if (cost == 0) {
                queue.addFirst(to);
            } else {
                queue.addLast(to);
            }
        }
    }

    /**
     * Reflection and rules such as {@code -keepclassmembers} mark members of classes that are kept anyway. So what
     * they marked later does not explain an earlier mark of the same class.
     */
    private boolean presumesItsClass(int from, int to) {
        if (from < to || !(graph.mark(to).item() instanceof ClassInfo type) || !isOf(type, from)) {
            return false;
        }
        int rule = lastRules[from];
        while (graph.reason(rule) instanceof Reason.ImpliedBy && isOf(type, implications.premise(rule))) {
            rule = lastRules[implications.premise(rule)];
        }
        return graph.reason(rule) instanceof Reason.ImpliedBy || graph.reason(rule) instanceof Reason.MatchedRule;
    }

    private boolean isOf(ClassInfo type, int fact) {
        return graph.mark(fact).item().owner() == type;
    }

    /** An object that a method itself first gave rise to does not explain why the method is called. */
    private boolean needsItsOwnConclusion(int rule) {
        int conclusion = implications.conclusion(rule);
        int fact = implications.condition(rule);
        while (fact > conclusion) {
            fact = implications.trigger(implications.firstRule(fact));
        }
        return fact == conclusion;
    }
}
