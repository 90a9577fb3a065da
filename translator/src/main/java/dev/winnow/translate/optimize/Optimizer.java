package dev.winnow.translate.optimize;

import dev.winnow.translate.bytecode.Bytecode;
import dev.winnow.translate.bytecode.GraphBuilder;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.GraphPrinter;
import dev.winnow.translate.ir.GraphVerifier;
import dev.winnow.translate.world.Routine;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;

/** Parses a method and runs the passes. Where assertions are on, as in tests, it verifies the graph after each step. */
public final class Optimizer {
    private final PassContext program;
    private final List<Pass> passes;

    public Optimizer(PassContext program, List<Pass> skipped) {
        this.program = program;
        passes = Arrays.stream(Pass.values())
                .filter(pass -> !skipped.contains(pass))
                .toList();
    }

    /** Whether every direct call of the method is inlined, but for those in methods that have grown too large. */
    public boolean inlinesEverywhere(Bytecode code) {
        return !program.debug() && passes.contains(Pass.INLINE) && InliningPolicy.isTrivial(code);
    }

    /** The graph of a method that has a body, in order and with no removed node left in it. */
    public Graph optimize(Routine routine) {
        return optimize(routine, (step, graph) -> {
            assert GraphVerifier.problems(graph, routine, new GraphPrinter()).isEmpty()
                    : routine + " is broken after " + step + ":\n" + listing(graph, routine, new GraphPrinter());
        });
    }

    /** The method's graph as it is parsed and after each pass, with whatever the verifier finds wrong. */
    public String dump(Routine routine) {
        GraphPrinter printer = new GraphPrinter();
        StringBuilder dump = new StringBuilder();
        String[] previous = {""};
        optimize(routine, (step, graph) -> {
            String listing = listing(graph, routine, printer);
            dump.append("== " + routine + " after " + step
                    + (listing.equals(previous[0]) ? ": no change\n" : "\n" + listing));
            previous[0] = listing;
        });
        return dump.toString();
    }

    private Graph optimize(Routine routine, BiConsumer<String, Graph> observer) {
        Graph graph = GraphBuilder.build(program.world(), program.bodies().of(routine));
        observer.accept("parsing", graph);
        for (Pass pass : passes) {
            pass.run(program, routine, graph);
            observer.accept(pass.toString(), graph);
        }
        return graph;
    }

    private static String listing(Graph graph, Routine routine, GraphPrinter printer) {
        StringBuilder listing = new StringBuilder(printer.print(graph));
        GraphVerifier.problems(graph, routine, printer).forEach(problem -> listing.append("broken: " + problem + "\n"));
        return listing.toString();
    }
}
