package dev.winnow.translate.c;

import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Graph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Finds where a method calls {@code setjmp}, so that a call which returns before any {@code try} does not pay for it.
 *
 * <p>Invariant: every path from the start of the body to a block that a handler covers goes through the chosen block,
 * and that runs at most once, because it and each block before it have one predecessor.
 */
final class HandlerPlacement {
    private HandlerPlacement() {}

    /** The block at whose start the handlers are set up; the entry, at whose end they are, if no path avoids them. */
    static Block find(Graph graph) {
        Block entry = graph.entry();
        BitSet leading = leadingToRegions(graph);
        Block chosen = entry;
        boolean avoidable = false;
        Block next = entry.successor(entry.successorCount() - 1);
        while (next.predecessors().size() == 1) {
            chosen = next;
            int leads = 0;
            for (int i = 0; i < chosen.successorCount(); i++) {
                if (leading.get(chosen.successor(i).index())) {
                    next = chosen.successor(i);
                    leads++;
                }
            }
            if (leads != 1
                    || chosen.surroundings().region() != null
                    || next.predecessors().size() != 1) {
                break;
            }
            avoidable |= chosen.successorCount() > 1;
        }
        return avoidable ? chosen : entry;
    }

    /** By index, the blocks that a handler covers, and those from which one can be reached. */
    private static BitSet leadingToRegions(Graph graph) {
        BitSet leading = new BitSet();
        List<Block> unscanned = new ArrayList<>();
        for (Block block : graph.blocks()) {
            if (block.surroundings().region() != null) {
                unscanned.add(block);
            }
        }
        while (!unscanned.isEmpty()) {
            Block block = unscanned.remove(unscanned.size() - 1);
            if (!leading.get(block.index())) {
                leading.set(block.index());
                unscanned.addAll(block.predecessors());
            }
        }
        return leading;
    }
}
