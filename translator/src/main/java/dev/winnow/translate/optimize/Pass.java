package dev.winnow.translate.optimize;

import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.message.Wording;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.world.Routine;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The optimiser's passes, in the order in which they run. Each takes a graph that is in order, and leaves it so. */
public enum Pass {
    PHIS((program, routine, graph) -> Phis.simplify(graph.blocks())),
    INLINE(Inliner::expandCalls),
    FOLD((program, routine, graph) -> Folding.fold(graph)),
    MERGE((program, routine, graph) -> BlockMerging.merge(graph)),
    CHECKS(CheckElimination::eliminate),
    DEAD_STORES((program, routine, graph) -> DeadCode.removeIfHandlers(graph)),
    SCALARS((program, routine, graph) -> ScalarReplacement.replace(program.world(), graph)),
    DEAD_CODE((program, routine, graph) -> DeadCode.remove(graph)),
    PEERS((program, routine, graph) -> PeerOwners.keepAlive(program.world(), graph)),
    LOOPS((program, routine, graph) -> LoopVersioning.find(graph));

    private final String typedName = name().toLowerCase(Locale.ROOT).replace('_', '-');
    private final Step step;

    private interface Step {
        void run(PassContext program, Routine routine, Graph graph);
    }

    Pass(Step step) {
        this.step = step;
    }

    void run(PassContext program, Routine routine, Graph graph) {
        step.run(program, routine, graph);
    }

    /** Whether a program is still right without it. */
    public boolean isOptional() {
        return this != PEERS;
    }

    /** @throws BadInputException if no pass that can be skipped has the name */
    public static Pass optional(String name) {
        List<Pass> optional = Arrays.stream(values()).filter(Pass::isOptional).toList();
        return optional.stream()
                .filter(pass -> pass.toString().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new BadInputException("cannot skip the pass " + name
                        + "; those that can be skipped are "
                        + Wording.list(optional.stream().map(Pass::toString).toList())));
    }

    @Override
    public String toString() {
        return typedName;
    }
}
