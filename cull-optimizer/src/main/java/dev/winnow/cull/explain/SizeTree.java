package dev.winnow.cull.explain;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The dominator tree of the kept code, with only the nodes that a user knows: roots, methods and allocations. */
public final class SizeTree {
    /** The parent of the topmost nodes. */
    public static final int TOP = -1;

    public enum Kind {
        ROOT,
        /** An allocation, or a package. */
        GROUP,
        METHOD
    }

    /** @param parent the index of an earlier node, or {@link #TOP} */
    public record Node(int parent, String name, Kind kind, int bytes) {}

    private final List<Node> nodes = new ArrayList<>();
    private final Map<String, Integer> sharedPackages = new HashMap<>();
    private final int shared = add(TOP, "shared by several roots", Kind.ROOT, 0);

    private SizeTree() {}

    static List<Node> of(ReasonGraph graph, int[] bytesByFact, Places places) {
        SizeTree tree = new SizeTree();
        int[] dominators = Dominators.of(graph.implications);
        // For each fact, the node that what it dominates goes under.
        int[] nodes = new int[dominators.length];
        for (int fact = 0; fact < nodes.length; fact++) {
            if (graph.implications.isRoot(fact)) {
                nodes[fact] = tree.add(TOP, name(graph.roots().get(fact), places), Kind.ROOT, 0);
            } else {
                int parent = dominators[fact] == Implications.NONE ? tree.shared : nodes[dominators[fact]];
                nodes[fact] = tree.addIfKnown(parent, graph.mark(fact), bytesByFact[fact]);
            }
        }
        return tree.nodes;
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

    private int addIfKnown(int parent, Mark mark, int bytes) {
        ClassInfo owner = mark.item().owner();
        boolean method = mark.kind() == Mark.Kind.LIVE;
        if (owner.origin() == ClassInfo.Origin.SYNTHETIC || !method && mark.kind() != Mark.Kind.INSTANTIATED) {
            return parent;
        }
        int under = parent == shared ? sharedPackage(packageName(owner)) : parent;
        return method
                ? add(under, mark.item().toString(), Kind.METHOD, bytes)
                : add(under, "new " + owner, Kind.GROUP, 0);
    }

    private int sharedPackage(String name) {
        Integer node = sharedPackages.get(name);
        if (node == null) {
            node = add(shared, name, Kind.GROUP, 0);
            sharedPackages.put(name, node);
        }
        return node;
    }

    private int add(int parent, String name, Kind kind, int bytes) {
        nodes.add(new Node(parent, name, kind, bytes));
        return nodes.size() - 1;
    }
}
