package dev.winnow.cull.explain;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The dominator tree of the kept code, with only the nodes that a user knows: roots, methods and allocations. What has
 * no dominator is grouped by package and class.
 */
public final class SizeTree {
    /** The parent of the topmost nodes. */
    public static final int TOP = -1;

    /** Deeper nodes become siblings: a chain of n calls would give collapsed stacks of n * n names. */
    private static final int MAX_DEPTH = 200;

    public enum Kind {
        ROOT,
        /** An allocation, a package or a class. */
        GROUP,
        METHOD
    }

    /** @param parent the index of an earlier node, or {@link #TOP} */
    public record Node(int parent, String name, Kind kind, int bytes) {}

    private final List<Node> nodes = new ArrayList<>();
    private final List<Integer> depths = new ArrayList<>();
    private final Map<String, Integer> groups = new HashMap<>();

    private SizeTree() {}

    /** @param neededRoots for each mark, a root that marking again showed it to need, or {@code NONE} */
    static List<Node> of(ReasonGraph graph, int[] bytesByFact, int[] neededRoots, Places places) {
        SizeTree tree = new SizeTree();
        int shared = tree.add(TOP, "shared by several roots", Kind.ROOT, 0);
        int[] dominators = Dominators.of(graph.implications);
        // For each fact, the node that what it dominates goes under.
        int[] nodes = new int[dominators.length];
        for (int fact = 0; fact < nodes.length; fact++) {
            if (graph.implications.isRoot(fact)) {
                nodes[fact] = tree.add(TOP, name(graph.roots().get(fact), places), Kind.ROOT, 0);
                continue;
            }
            Mark mark = graph.mark(fact);
            int parent = dominators[fact] == Implications.NONE ? shared : nodes[dominators[fact]];
            if (isDrawn(mark) && parent == shared) {
                int root = neededRoots[mark.id()];
                ClassInfo owner = mark.item().owner();
                parent = tree.group(root == Implications.NONE ? shared : nodes[root], packageName(owner));
                parent = tree.group(parent, owner.toString());
            }
            nodes[fact] = isDrawn(mark) ? tree.add(parent, mark, bytesByFact[fact]) : parent;
        }
        return tree.nodes;
    }

    static boolean isDrawn(Mark mark) {
        return (mark.kind() == Mark.Kind.LIVE || mark.kind() == Mark.Kind.INSTANTIATED)
                && mark.item().owner().origin() != ClassInfo.Origin.SYNTHETIC;
    }

    /** Unlike its place alone, this tells the symbols on one line apart. */
    static String name(Reason.Root root, Places places) {
        if (root instanceof Reason.NamedInNative named) {
            return places.of(root) + " " + named.symbol();
        }
        return root instanceof Reason.MatchedRule rule ? places.of(root) + " " + rule.text() : places.of(root);
    }

    static String packageName(ClassInfo type) {
        int end = type.name().lastIndexOf('/');
        return end < 0 ? "the unnamed package" : type.toString().substring(0, end);
    }

    private int add(int parent, Mark mark, int bytes) {
        return mark.kind() == Mark.Kind.LIVE
                ? add(parent, mark.item().toString(), Kind.METHOD, bytes)
                : add(parent, "new " + mark.item(), Kind.GROUP, 0);
    }

    private int group(int parent, String name) {
        Integer known = groups.putIfAbsent(parent + " " + name, nodes.size());
        return known != null ? known : add(parent, name, Kind.GROUP, 0);
    }

    private int add(int parent, String name, Kind kind, int bytes) {
        int depth = parent == TOP ? 1 : depths.get(parent) + 1;
        nodes.add(new Node(depth > MAX_DEPTH ? nodes.get(parent).parent() : parent, name, kind, bytes));
        depths.add(Math.min(depth, MAX_DEPTH));
        return nodes.size() - 1;
    }
}
