package dev.winnow.translate.c;

import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.world.Routine;

/** What a function's frame has to provide for. */
final class Survey {
    final boolean[] usedVariables;
    final boolean[] readVariables;

    /** Whether it has to check the stack on entry, because it calls Java code other than on the way to a throw. */
    boolean callsJava;

    boolean returns;
    boolean holdsInBody;
    int holds;
    int allocations;
    int nodes;

    Survey(Routine routine, Graph graph) {
        usedVariables = new boolean[graph.variables().size()];
        readVariables = new boolean[usedVariables.length];
        callsJava = routine.isInitializer();
        for (Block block : graph.blocks()) {
            for (Node node : block.nodes()) {
                note(node, block);
            }
            nodes += block.phis().size() + block.nodes().size() + 1;
            returns |= block.exit().op() == Op.RETURN;
        }
    }

    static boolean isJavaCall(Node node) {
        return node.op() == Op.VIRTUAL_CALL
                || node.op() == Op.CALL && !node.routine().isRuntimeNative();
    }

    static boolean endsInThrow(Block block) {
        return block.exit().op() == Op.THROW;
    }

    private void note(Node node, Block block) {
        switch (node.op()) {
            case CALL, VIRTUAL_CALL -> callsJava |= isJavaCall(node) && !endsInThrow(block);
            case GET_VARIABLE, SET_VARIABLE -> {
                int variable = node.variable().id();
                usedVariables[variable] = true;
                readVariables[variable] |= node.op() == Op.GET_VARIABLE;
            }
            case NEW -> allocations += block.surroundings().cold() ? 0 : 1;
            case HOLD -> {
                holds++;
                holdsInBody |= block.index() > 0;
            }
            default -> {}
        }
    }
}
