package dev.winnow.cull.explain;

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
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A shortest chain of reasons from a root to every mark, by one breadth-first search over all the reasons. An override
 * is as far from a root as the farther of its call and its allocation, so no chain rests on the item that it explains.
 */
public final class Chains {
    /** A mark and why it holds. The next step is that of the reason's user, cause or call. */
    public record Step(Mark mark, Reason reason) {
        /** Whether a reader would count it. Going from one mark of an item to another, or to its dispatch, is no step. */
        boolean counts() {
            return Chains.counts(mark, reason);
        }
    }

    private final Reachability reachability;
    private final ReasonGraph graph;
    private final Implications implications;
    /** For each fact, the last rule of its chain. */
    private final int[] lastRules;

    private final int[] distances;

    public Chains(Findings findings) {
        reachability = findings.allReasons();
        graph = new ReasonGraph(reachability);
        implications = graph.implications;
        lastRules = new int[implications.facts()];
        distances = new int[lastRules.length];
        search();
    }

    /** From the item to a root; empty if the item is removed. For a live method, the chain is why its body is kept. */
    public List<Step> of(Item item) {
        Mark mark = markOf(item);
        return mark == null ? List.of() : of(mark);
    }

    /** The chain of a mark that an earlier step named, such as an allocation. */
    public List<Step> of(Mark mark) {
        return startOf(mark, Integer.MAX_VALUE, next -> true);
    }

    @Nullable
    Mark markOf(Item item) {
        Mark live = item instanceof MethodInfo ? reachability.mark(item, Mark.Kind.LIVE) : null;
        return live != null ? live : reachability.mark(item, Mark.Kind.KEPT);
    }

    /** The chain, which after so many steps is cut before the first mark that it may end at. */
    List<Step> startOf(Mark mark, int steps, Predicate<Mark> mayEndAt) {
        List<Step> chain = new ArrayList<>();
        int fact = graph.fact(mark);
        while (!implications.isRoot(fact) && !(chain.size() >= steps && mayEndAt.test(graph.mark(fact)))) {
            chain.add(new Step(graph.mark(fact), graph.reason(lastRules[fact])));
            fact = implications.premise(lastRules[fact]);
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
        Arrays.fill(distances, graph.roots().size(), distances.length, Integer.MAX_VALUE);
        boolean[] settled = new boolean[distances.length];
        Deque<Integer> queue = new ArrayDeque<>();
        for (int root = 0; root < graph.roots().size(); root++) {
            queue.addLast(root);
        }
        while (!queue.isEmpty()) {
            int fact = queue.removeFirst();
            if (settled[fact]) {
                continue;
            }
            settled[fact] = true;
            for (int i = rules.starts[fact]; i < rules.starts[fact + 1]; i++) {
                int rule = rules.values[i];
                int condition = implications.condition(rule);
                if (!settled[implications.conclusion(rule)]
                        && settled[implications.premise(rule)]
                        && (condition == Implications.NONE || settled[condition])) {
                    follow(rule, fact, queue);
                }
            }
        }
    }

    private void follow(int rule, int from, Deque<Integer> queue) {
        int to = implications.conclusion(rule);
        int distance = distances[from] + (counts(graph.mark(to), graph.reason(rule)) ? 1 : 0);
        // Where the allocation decides the distance, the nearest of the calls is shown.
        boolean shorter = distance < distances[to]
                || distance == distances[to]
                        && distances[implications.premise(rule)] < distances[implications.premise(lastRules[to])];
        if (shorter && !presumesItsClass(from, to)) {
            distances[to] = distance;
            lastRules[to] = rule;
            if (distance == distances[from]) {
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
}
