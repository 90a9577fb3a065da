package dev.winnow.translate.optimize;

import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Removes the values that nothing uses, and the stores to variables that nothing reads.
 *
 * <p>Invariant: a node stays if it has an effect, or if one that stays uses it. Reading a volatile field is an effect.
 */
final class DeadCode {
    private final boolean[] needed;
    private final List<Node> unscanned = new ArrayList<>();

    /** By variable: its stores, until something is found to read it. */
    private final List<List<Node>> stores = new ArrayList<>();

    private DeadCode(Graph graph) {
        needed = new boolean[graph.nodeCount()];
        for (int i = 0; i < graph.variables().size(); i++) {
            stores.add(new ArrayList<>());
        }
    }

    /** A store to a variable that no handler reads would make an object seem to escape. Only handlers bring such stores. */
    static void removeIfHandlers(Graph graph) {
        if (!graph.catches().isEmpty()) {
            remove(graph);
        }
    }

    static void remove(Graph graph) {
        DeadCode pass = new DeadCode(graph);
        for (Block block : graph.blocks()) {
            pass.markEffects(block);
        }
        pass.markInputs();
        Predicate<Node> unneeded = node -> !pass.needed[node.id()];
        for (Block block : graph.blocks()) {
            block.phis().removeIf(unneeded);
            block.nodes().removeIf(unneeded);
        }
    }

    private void markEffects(Block block) {
        for (Node node : block.nodes()) {
            if (node.op() == Op.SET_VARIABLE && node.variable().name() == null) {
                storesTo(node).add(node);
            } else if (node.op().hasEffect()
                    || node.op() == Op.GET_FIELD && node.field().isVolatile()) {
                mark(node);
            }
        }
        mark(block.exit());
    }

    private List<Node> storesTo(Node access) {
        return stores.get(access.variable().id());
    }

    private void mark(Node node) {
        if (!needed[node.id()]) {
            needed[node.id()] = true;
            unscanned.add(node);
        }
    }

    private void markInputs() {
        while (!unscanned.isEmpty()) {
            Node node = unscanned.remove(unscanned.size() - 1);
            for (int i = 0; i < node.inputCount(); i++) {
                mark(node.input(i));
            }
            if (node.op() == Op.GET_VARIABLE) {
                for (Node store : storesTo(node)) {
                    mark(store);
                }
                storesTo(node).clear();
            }
        }
    }
}
