package dev.winnow.symbols;

import static dev.winnow.symbols.NativeIndex.NONE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * A suffix automaton over many identifiers: a path from the start spells a text exactly when an identifier contains
 * it. A state stands for the texts that end at the same places; they are suffixes of its longest one, and its link
 * leads to the state of the next shorter suffix. There are at most two states for each byte.
 *
 * <p>An edge is one int, {@code target << 8 | label}. No edge leads to the start, so 0 means no edge. Most states have
 * a single edge, which they hold themselves. The others point to a block in {@link #blocks}: a count, then a small hash
 * table of edges that always has a free slot.
 */
final class SuffixAutomaton implements SubstringSearch {
    // A state is four adjacent ints, to share a cache line, and is known by the index of the first.
    private static final int LENGTH = 0;
    private static final int LINK = 1;
    /** One edge or none if positive or zero, else {@code ~(block << 4 | log2(slots))}. */
    private static final int EDGES = 2;

    private static final int FIRST_RANK = 3;
    private static final int STATE_INTS = 4;

    private int[] states;
    private int statesEnd;
    private int[] blocks;
    private int blocksEnd;

    /** The identifiers must not be longer than 4 MB in all, or an edge could not hold its target. */
    SuffixAutomaton(IdentifierTable table, int[] ranked, int bytes) {
        // Real identifiers share enough to need about one state for each byte.
        states = new int[(bytes + bytes / 8 + 2) * STATE_INTS];
        blocks = new int[bytes * 2];
        newState(0, NONE, 0, 0);
        for (int rank = 0; rank < ranked.length; rank++) {
            add(table.text(), table.start(ranked[rank]), table.end(ranked[rank]), rank);
        }
    }

    @Override
    public int step(int from, CharSequence more) {
        int state = from;
        for (int index = 0, length = more.length(); index < length && state != NONE; index++) {
            char c = more.charAt(index);
            if (c >= 0x80) {
                return step(state, more.subSequence(index, length).toString().getBytes(UTF_8));
            }
            state = target(state, c);
        }
        return state;
    }

    private int step(int from, byte[] more) {
        int state = from;
        for (int index = 0; index < more.length && state != NONE; index++) {
            state = target(state, more[index] & 0xFF);
        }
        return state;
    }

    @Override
    public int firstContaining(int state) {
        return states[state + FIRST_RANK];
    }

    private void add(byte[] text, int from, int to, int rank) {
        int last = START;
        for (int position = from; position < to; position++) {
            last = extend(last, text[position] & 0xFF, rank);
        }
    }

    /** Takes in the longest text of {@code last} followed by the label, and returns the state whose longest it is. */
    private int extend(int last, int label, int rank) {
        int known = target(last, label);
        if (known != NONE) {
            return split(last, label, known);
        }
        int added = newState(states[last + LENGTH] + 1, START, 0, rank);
        int suffix = last;
        do {
            addEdge(suffix, edge(label, added));
            suffix = states[suffix + LINK];
        } while (suffix != NONE && (known = target(suffix, label)) == NONE);
        if (suffix != NONE) {
            int link = split(suffix, label, known);
            states[added + LINK] = link;
        }
        return added;
    }

    /** Returns a state whose longest text is that of {@code source} plus the label, splitting it off if need be. */
    private int split(int source, int label, int target) {
        int length = states[source + LENGTH] + 1;
        if (states[target + LENGTH] == length) {
            return target;
        }
        int edges = states[target + EDGES];
        if (edges < 0) {
            int bits = ~edges & 15;
            int copy = newBlock(bits);
            System.arraycopy(blocks, ~edges >>> 4, blocks, copy, 1 + (1 << bits));
            edges = ~(copy << 4 | bits);
        }
        int shorter = newState(length, states[target + LINK], edges, states[target + FIRST_RANK]);
        states[target + LINK] = shorter;
        int before = edge(label, target);
        for (int suffix = source; suffix != NONE; suffix = states[suffix + LINK]) {
            int suffixEdges = states[suffix + EDGES];
            int[] holder = suffixEdges < 0 ? blocks : states;
            int index = suffixEdges < 0 ? slot(suffixEdges, label) : suffix + EDGES;
            if (holder[index] != before) {
                break;
            }
            holder[index] = edge(label, shorter);
        }
        return shorter;
    }

    private static int edge(int label, int target) {
        return target << 6 | label;
    }

    private int target(int state, int label) {
        int edge = states[state + EDGES];
        if (edge < 0) {
            edge = blocks[slot(edge, label)];
        }
        return edge != 0 && (edge & 0xFF) == label ? edge >>> 8 << 2 : NONE;
    }

    /** Returns the index in {@link #blocks} of the edge with this label, or of the free slot where it belongs. */
    private int slot(int edges, int label) {
        int[] all = blocks;
        int first = (~edges >>> 4) + 1;
        int mask = (1 << (~edges & 15)) - 1;
        int slot = label & mask;
        for (int edge; (edge = all[first + slot]) != 0 && (edge & 0xFF) != label; ) {
            slot = (slot + 1) & mask;
        }
        return first + slot;
    }

    private void addEdge(int state, int edge) {
        int edges = states[state + EDGES];
        if (edges == 0) {
            states[state + EDGES] = edge;
            return;
        }
        if (edges > 0 || blocks[~edges >>> 4] >= 3 << ((~edges & 15) - 2)) {
            edges = enlarge(edges);
            states[state + EDGES] = edges;
        }
        put(edges, edge);
    }

    private int enlarge(int edges) {
        int bits = edges > 0 ? 2 : (~edges & 15) + 1;
        int larger = ~(newBlock(bits) << 4 | bits);
        if (edges > 0) {
            put(larger, edges);
            return larger;
        }
        for (int index = (~edges >>> 4) + 1, end = index + (1 << (bits - 1)); index < end; index++) {
            if (blocks[index] != 0) {
                put(larger, blocks[index]);
            }
        }
        return larger;
    }

    private void put(int edges, int edge) {
        blocks[slot(edges, edge & 0xFF)] = edge;
        blocks[~edges >>> 4]++;
    }

    private int newState(int length, int link, int edges, int firstRank) {
        int state = statesEnd;
        statesEnd += STATE_INTS;
        if (statesEnd > states.length) {
            states = Arrays.copyOf(states, statesEnd + (statesEnd >> 1));
        }
        int[] all = states;
        all[state + LENGTH] = length;
        all[state + LINK] = link;
        all[state + EDGES] = edges;
        all[state + FIRST_RANK] = firstRank;
        return state;
    }

    private int newBlock(int bits) {
        int block = blocksEnd;
        blocksEnd += 1 + (1 << bits);
        if (blocksEnd > blocks.length) {
            blocks = Arrays.copyOf(blocks, blocksEnd + (blocksEnd >> 1));
        }
        return block;
    }
}
