package dev.winnow.translate.optimize;

import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Op;

/**
 * Joins the blocks that inlining and folding leave in a row.
 *
 * <p>Invariant: the second block is entered from the first only, has no phis, and has the same handlers.
 */
final class BlockMerging {
    private BlockMerging() {}

    static void merge(Graph graph) {
        boolean changed = false;
        for (Block block : graph.blocks()) {
            while (block.successorCount() == 1
                    && block.exit().op() == Op.GOTO
                    && canFollow(block, block.successor(0))) {
                Block next = block.successor(0);
                block.nodes().addAll(next.nodes());
                block.takeExitOf(next);
                changed = true;
            }
        }
        if (changed) {
            graph.order();
        }
    }

    private static boolean canFollow(Block block, Block next) {
        return next.predecessors().size() == 1
                && next.phis().isEmpty()
                && next.surroundings().region() == block.surroundings().region();
    }
}
