package dev.winnow.flame;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A tree of named nodes with weights. Nodes are indexes into arrays, at about 30 bytes each, because a long recording
 * has millions. Invariant: a node's index is greater than its parent's.
 */
public final class WeightedTree {
    public static final int ROOT = 0;

    /** What a name stands for, which decides its colour. */
    public enum Kind {
        METHOD,
        TYPE,
        NATIVE
    }

    /** Receives the nodes depth first, siblings in the order of their names. */
    interface Visitor {
        void enter(int node) throws IOException;

        void leave(int node) throws IOException;
    }

    private final String unit;
    private final Map<String, Integer> labelIds = new HashMap<>();
    private final List<String> labels = new ArrayList<>();
    private final List<Kind> kinds = new ArrayList<>();

    private int size = 1;
    private int[] parents = new int[64];
    private int[] nodeLabels = new int[64];
    private long[] selfWeights = new long[64];
    private long total;
    /** Open addressing from (parent, label) to node. The root is nobody's child, so it marks a free slot. */
    private int[] slots = new int[128];

    /** @param unit what one unit of weight is, in the singular, such as "byte" */
    public WeightedTree(String unit) {
        this.unit = unit;
        labels.add("all");
        kinds.add(Kind.NATIVE);
    }

    /** The id of a name, for {@link #child}. A name keeps the kind that it was first given. */
    public int label(String name, Kind kind) {
        Integer known = labelIds.putIfAbsent(name, labels.size());
        if (known != null) {
            return known;
        }
        labels.add(name);
        kinds.add(kind);
        return labels.size() - 1;
    }

    /** The parent's child with that label, which is added if there is none. */
    public int child(int parent, int label) {
        // The new frames of a stack are numbered in a row, so most children follow their parent.
        if (parent + 1 < size && parents[parent + 1] == parent && nodeLabels[parent + 1] == label) {
            return parent + 1;
        }
        if (size == parents.length) {
            grow();
        }
        int slot = slotOf(parent, label);
        if (slots[slot] == ROOT) {
            parents[size] = parent;
            nodeLabels[size] = label;
            slots[slot] = size++;
        }
        return slots[slot];
    }

    /** Adds to the weight that a node has apart from its children's. */
    public void add(int node, long weight) {
        selfWeights[node] += weight;
        total += weight;
    }

    public long total() {
        return total;
    }

    public String unit() {
        return unit;
    }

    /** The number of nodes, the root included. */
    public int size() {
        return size;
    }

    public int parent(int node) {
        return parents[node];
    }

    public String name(int node) {
        return labels.get(nodeLabels[node]);
    }

    public Kind kind(int node) {
        return kinds.get(nodeLabels[node]);
    }

    public long selfWeight(int node) {
        return selfWeights[node];
    }

    /** Each node's weight with all that is below it. */
    long[] totals() {
        long[] totals = Arrays.copyOf(selfWeights, size);
        for (int node = size - 1; node > ROOT; node--) {
            totals[parents[node]] += totals[node];
        }
        return totals;
    }

    int[] depths() {
        int[] depths = new int[size];
        for (int node = ROOT + 1; node < size; node++) {
            depths[node] = depths[parents[node]] + 1;
        }
        return depths;
    }

    void walk(Visitor visitor) throws IOException {
        int[] firstChild = new int[size];
        int[] nextSibling = new int[size];
        linkSiblingsByName(firstChild, nextSibling);
        int node = ROOT;
        while (true) {
            visitor.enter(node);
            if (firstChild[node] != ROOT) {
                node = firstChild[node];
                continue;
            }
            visitor.leave(node);
            while (nextSibling[node] == ROOT) {
                if (node == ROOT) {
                    return;
                }
                node = parents[node];
                visitor.leave(node);
            }
            node = nextSibling[node];
        }
    }

    /** Buckets the nodes by label, then puts each before its siblings, starting from the last name. */
    private void linkSiblingsByName(int[] firstChild, int[] nextSibling) {
        int[] firstWithLabel = new int[labels.size()];
        for (int node = ROOT + 1; node < size; node++) {
            nextSibling[node] = firstWithLabel[nodeLabels[node]];
            firstWithLabel[nodeLabels[node]] = node;
        }
        String[] names = labelIds.keySet().toArray(new String[0]);
        Arrays.sort(names);
        for (int i = names.length - 1; i >= 0; i--) {
            int node = firstWithLabel[labelIds.getOrDefault(names[i], ROOT)];
            while (node != ROOT) {
                int nextWithLabel = nextSibling[node];
                nextSibling[node] = firstChild[parents[node]];
                firstChild[parents[node]] = node;
                node = nextWithLabel;
            }
        }
    }

    private int slotOf(int parent, int label) {
        int mask = slots.length - 1;
        int slot = (int) ((((long) parent << 32 | label) * 0x9E3779B97F4A7C15L) >>> 33) & mask;
        while (slots[slot] != ROOT && (parents[slots[slot]] != parent || nodeLabels[slots[slot]] != label)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        parents = Arrays.copyOf(parents, 2 * size);
        nodeLabels = Arrays.copyOf(nodeLabels, 2 * size);
        selfWeights = Arrays.copyOf(selfWeights, 2 * size);
        slots = new int[4 * size];
        for (int node = ROOT + 1; node < size; node++) {
            slots[slotOf(parents[node], nodeLabels[node])] = node;
        }
    }
}
