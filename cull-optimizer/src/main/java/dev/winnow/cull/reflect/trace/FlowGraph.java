package dev.winnow.cull.reflect.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A graph that is built as it is searched, and keeps growing. All searches share it, so each node is built once.
 *
 * <p>In a large framework nearly everything flows everywhere, and to find that out is slow. So once the graph has spent
 * its budget, only the nodes near a start are still built, and the others lead to one leaf that says so.
 */
public final class FlowGraph {
    private static final int BUDGET = 40_000;
    private static final int NEAR = 8;

    private final Agenda agenda;
    private final Node beyond = new Node(0, 0);
    private final List<Search> searches = new ArrayList<>();
    private final List<Object> unvisited = new ArrayList<>();
    private int nodeCount = 1;

    FlowGraph(Agenda agenda, Object leafBeyondBudget) {
        this.agenda = agenda;
        beyond.add(leafBeyondBudget);
    }

    /**
     * @param parent null for a start
     * @param filler adds the node's edges
     */
    Node newNode(@Nullable Node parent, Consumer<Node> filler) {
        int depth = parent == null ? 0 : parent.depth + 1;
        if (nodeCount > BUDGET && depth > NEAR) {
            return beyond;
        }
        Node node = new Node(nodeCount++, depth);
        agenda.later(() -> filler.accept(node));
        return node;
    }

    boolean isBeyond(Node node) {
        return node == beyond;
    }

    /** @param listener is given each leaf that the search finds, with the site from which it got there */
    public Search newSearch(BiConsumer<Object, Site> listener) {
        Search search = new Search(listener);
        searches.add(search);
        return search;
    }

    public final class Node {
        private final int id;
        private final int depth;
        /** Other nodes, and leaves. */
        private final List<Object> next = new ArrayList<>(2);

        private Node(int id, int depth) {
            this.id = id;
            this.depth = depth;
        }

        void add(Object nodeOrLeaf) {
            next.add(nodeOrLeaf);
            for (int i = 0; i < searches.size(); i++) {
                Site site = searches.get(i).siteAt(this);
                if (site != null) {
                    searches.get(i).walk(nodeOrLeaf, site);
                }
            }
        }
    }

    public final class Search {
        private final BiConsumer<Object, Site> listener;
        private @Nullable Site[] sites = {};

        private Search(BiConsumer<Object, Site> listener) {
            this.listener = listener;
        }

        private @Nullable Site siteAt(Node node) {
            return node.id < sites.length ? sites[node.id] : null;
        }

        /** The listener must not search in turn. */
        public void walk(Object start, Site site) {
            for (unvisited.add(start); !unvisited.isEmpty(); ) {
                Object next = unvisited.remove(unvisited.size() - 1);
                if (!(next instanceof Node node)) {
                    listener.accept(next, site);
                } else if (siteAt(node) == null) {
                    sites = node.id < sites.length ? sites : Arrays.copyOf(sites, nodeCount * 2);
                    sites[node.id] = site;
                    unvisited.addAll(node.next);
                }
            }
        }
    }
}
