package dev.winnow.translate.c;

import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.world.Routine;

/**
 * What keeps the largest methods from overwhelming the C compiler, or the stack.
 *
 * <p>A function's frame is in use before its stack check runs, and has to fit the margin that the runtime leaves. So a
 * large body is a function of its own, behind a small one that checks for room first.
 */
public final class LargeFunctions {
    public static final String BODY = "_body";
    /** At least what gcc and clang take without optimisation, less a part of the margin. */
    private static final int FRAME_BYTES_PER_NODE = 8;

    private static final int MAX_NODES_IN_MARGIN = 4000;
    /** Optimising takes quadratic time and memory. HotSpot leaves far smaller methods to its interpreter. */
    private static final int MAX_OPTIMIZED_NODES = 15_000;

    private static final int MAX_OPTIMIZED_BLOCKS = 2500;
    private static final int MAX_OPTIMIZED_VARIABLES_TIMES_BLOCKS = 1_000_000;

    private LargeFunctions() {}

    static boolean isLarge(Graph graph, Survey survey) {
        return survey.nodes > MAX_NODES_IN_MARGIN || isTooLargeToOptimize(graph, survey);
    }

    private static boolean isTooLargeToOptimize(Graph graph, Survey survey) {
        long blocks = graph.blocks().size();
        return survey.nodes > MAX_OPTIMIZED_NODES
                || blocks > MAX_OPTIMIZED_BLOCKS
                || blocks * graph.variables().size() > MAX_OPTIMIZED_VARIABLES_TIMES_BLOCKS;
    }

    static void openBody(Fragment out, Routine routine, Symbol symbol, Graph graph, Survey survey) {
        out.add(isTooLargeToOptimize(graph, survey) ? "WN_UNOPTIMIZED " : "").add("WINNOW_METHOD ");
        out.add(CText.type(ValueKind.of(routine.result()))).add(' ').add(symbol).add(BODY);
        Accesses.parameters(out, "(wn_thread t", routine);
    }

    static void writeCaller(Fragment out, Routine routine, Symbol symbol, Survey survey) {
        Accesses.openFunction(out, routine, symbol);
        out.add("WINNOW_CHECK_STACK(t);\nif((winnow_word)__builtin_frame_address(0)<t->stackLimit+");
        out.add(survey.nodes * FRAME_BYTES_PER_NODE).add(")winnow_throw_stack_overflow();\n");
        Accesses.forward(out, routine, symbol, BODY);
    }
}
