package dev.winnow.cull.explain;

import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reachability;
import dev.winnow.cull.reach.Reason;
import java.util.LinkedHashMap;
import java.util.Map;

/** Gives each mark to the root or the guess that led to it first, so that code which several share counts for one. */
final class FirstReach {
    private FirstReach() {}

    /** By the name of the root, or of the guess with its site. The main method is left out. */
    static Map<String, Weight> of(Reachability reachability, Places places) {
        Map<String, Weight> weights = new LinkedHashMap<>();
        String[] sources = new String[reachability.marks().size()];
        for (Mark mark : reachability.marks()) {
            Reason reason = mark.reason();
            String source;
            if (reason instanceof Reason.UsedBy use) {
                source = sources[use.user().id()];
            } else if (reason instanceof Reason.Dispatched both) {
                source = sources[Math.max(both.call().id(), both.allocation().id())];
            } else if (reason instanceof Reason.ImpliedBy implied) {
                Reason.GuessAt guess = implied.guess();
                source = guess == null
                        ? sources[implied.cause().id()]
                        : "the guess \"" + guess.name() + "\" for " + guess.call() + " in "
                                + implied.cause().item();
            } else {
                source = reason instanceof Reason.MainMethod ? "" : SizeTree.name((Reason.Root) reason, places);
            }
            sources[mark.id()] = source;
            if (!source.isEmpty()) {
                weights.merge(
                        source,
                        new Weight(Weight.bytesOf(mark, reachability), Weight.isMethod(mark) ? 1 : 0),
                        Weight::plus);
            }
        }
        return weights;
    }
}
