package dev.winnow.translate.ir;

import java.util.Arrays;
import java.util.List;

/** Which blocks lie on every path to which, by the iteration of Cooper, Harvey and Kennedy. */
public final class Dominance {
    private static final int UNKNOWN = -1;

    /** The blocks that one dominates have the numbers from its own up to, but not including, its own plus its size. */
    private final int[] numbers;

    private final int[] sizes;

    /** The graph has to be in order. */
    public Dominance(Graph graph) {
        int[] parents = immediateDominators(graph.blocks());
        numbers = new int[parents.length];
        sizes = new int[parents.length];
        for (int block = parents.length - 1; block > 0; block--) {
            sizes[parents[block]] += ++sizes[block];
        }
        sizes[0]++;
        int[] taken = new int[parents.length];
        for (int block = 1; block < parents.length; block++) {
            int parent = parents[block];
            numbers[block] = numbers[parent] + 1 + taken[parent];
            taken[parent] += sizes[block];
        }
    }

    /** True for a block and itself too. */
    public boolean dominates(Block above, Block below) {
        int distance = numbers[below.index()] - numbers[above.index()];
        return distance >= 0 && distance < sizes[above.index()];
    }

    private static int[] immediateDominators(List<Block> blocks) {
        int[] parents = new int[blocks.size()];
        Arrays.fill(parents, 1, parents.length, UNKNOWN);
        for (boolean again = true; again; ) {
            boolean changed = false;
            boolean loops = false;
            for (int block = 1; block < parents.length; block++) {

                int parent = UNKNOWN;
                for (Block source : blocks.get(block).predecessors()) {
                    int predecessor = source.index();
                    loops |= predecessor >= block;
                    if (parents[predecessor] != UNKNOWN) {
                        parent = parent == UNKNOWN ? predecessor : meet(parents, parent, predecessor);
                    }
                }
                changed |= parents[block] != parent;
                parents[block] = parent;
            }
            again = changed && loops;
        }
        return parents;
    }

    private static int meet(int[] parents, int first, int second) {
        int left = first;
        int right = second;
        while (left != right) {
            if (left > right) {
                left = parents[left];
            } else {
                right = parents[right];
            }
        }
        return left;
    }
}
