package dev.winnow.translate.ir;

import dev.winnow.translate.world.Routine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks what every pass may assume of a graph, and so has to leave true: its edges, its values' places, and kinds. */
public final class GraphVerifier {
    private final Graph graph;
    private final Routine routine;
    private final GraphPrinter printer;
    private final List<String> problems = new ArrayList<>();

    /** By node: its block, and its position there. Phis come first, and the exit last. */
    private final @Nullable Block[] homes;

    private final int[] positions;

    private GraphVerifier(Graph graph, Routine routine, GraphPrinter printer) {
        this.graph = graph;
        this.routine = routine;
        this.printer = printer;
        homes = new Block[graph.nodeCount()];
        positions = new int[graph.nodeCount()];
    }

    /**
     * None for a sound graph.
     *
     * @param printer gives the names in the messages
     */
    public static List<String> problems(Graph graph, Routine routine, GraphPrinter printer) {
        GraphVerifier verifier = new GraphVerifier(graph, routine, printer);
        verifier.checkEdges();
        graph.blocks().forEach(verifier::checkPlaces);
        // Dominance means nothing until the edges are right.
        if (verifier.problems.isEmpty()) {
            Dominance dominance = new Dominance(graph);
            graph.blocks().forEach(block -> verifier.checkValues(block, dominance));
            graph.fastLoops().forEach(verifier::checkFastLoop);
        }
        return List.copyOf(verifier.problems);
    }

    private void checkEdges() {
        Set<List<Block>> edges = new HashSet<>();
        for (Block block : graph.blocks()) {
            require(isListed(block), block, "is not at its index");
            require(block.successorCount() == successorsOf(block), block, "has successors that do not fit its exit");
            for (Block successor : block.successors()) {
                require(isListed(successor), block, "leads to a block that is not listed");
                require(edges.add(List.of(block, successor)), block, "leads to one block twice");
            }
        }
        for (Block block : graph.blocks()) {
            boolean reached = block == graph.entry();
            for (Block predecessor : block.predecessors()) {
                require(edges.remove(List.of(predecessor, block)), block, "has a predecessor that does not lead to it");
                reached |= predecessor.index() < block.index();
            }
            require(reached, block, "follows none of its predecessors");
        }
        for (Block block : graph.blocks()) {
            for (Block successor : block.successors()) {
                require(!edges.contains(List.of(block, successor)), block, "is not a predecessor of its successor");
            }
        }
        for (Catch entry : graph.catches()) {
            Block handler = entry.handler();
            require(handler.predecessors().equals(List.of(graph.entry())), handler, "is a handler off the entry");
        }
    }

    private boolean isListed(Block block) {
        int index = block.index();
        return index >= 0 && index < graph.blocks().size() && graph.blocks().get(index) == block;
    }

    /** How many successors the exit calls for; -1 if it cannot end this block. */
    private int successorsOf(Block block) {
        Node exit = block.exit();
        if (block == graph.entry() != (exit.op() == Op.ENTER)) {
            return -1;
        }
        return switch (exit.op()) {
            case ENTER ->
                1
                        + (int) graph.catches().stream()
                                .map(Catch::handler)
                                .distinct()
                                .count();
            case GOTO -> 1;
            case IF -> 2;
            case SWITCH ->
                1 + Arrays.stream(exit.table().targets()).reduce(exit.table().otherwise(), Math::max);
            case RETURN, THROW, FAIL -> 0;
            default -> -1;
        };
    }

    private void checkPlaces(Block block) {
        for (Node phi : block.phis()) {
            place(phi, block, -1);
            require(phi.op() == Op.PHI, phi, "stands among the phis");
            require(phi.inputCount() == block.predecessors().size(), phi, "has not one input for each predecessor");
        }
        int position = 0;
        for (Node node : block.nodes()) {
            place(node, block, position++);
            require(
                    !isEverywhere(node) && node.op() != Op.PHI && !node.op().isExit(),
                    node,
                    "cannot stand in the middle of a block");
        }
        place(block.exit(), block, position);
    }

    private void place(Node node, Block block, int position) {
        require(homes[node.id()] == null, node, "stands in two places");
        require(!node.isReplaced(), node, "has been replaced, but is still there");
        homes[node.id()] = block;
        positions[node.id()] = position;
    }

    private static boolean isEverywhere(Node value) {
        return value.isLiteral() || value.op() == Op.PARAMETER;
    }

    private void checkValues(Block block, Dominance dominance) {
        for (Node phi : block.phis()) {
            checkKinds(phi);
            for (int i = 0; i < phi.inputCount(); i++) {
                checkInput(phi, i, block.predecessors().get(i), Integer.MAX_VALUE, dominance);
            }
        }
        List<Node> users = new ArrayList<>(block.nodes());
        users.add(block.exit());
        for (Node user : users) {
            checkKinds(user);
            for (int i = 0; i < user.inputCount(); i++) {
                checkInput(user, i, block, positions[user.id()], dominance);
            }
        }
    }

    private void checkInput(Node user, int index, Block block, int position, Dominance dominance) {
        Node input = user.input(index);
        Block home = homes[input.id()];
        boolean available =
                home == block ? positions[input.id()] < position : home != null && dominance.dominates(home, block);
        require(available || isEverywhere(input), user, "uses a value that is not made on every path to it");
    }

    private void checkKinds(Node node) {
        String expected = Signatures.expected(node, routine);
        if (!Signatures.of(node).equals(expected)) {
            require(false, node, "has the kinds " + Signatures.of(node) + " in place of " + expected);
        }
        require(node.kind() == ValueKind.OBJECT || node.type() == null, node, "is a number, but has a class");
    }

    private void checkFastLoop(FastLoop loop) {
        List<Node> parts = new ArrayList<>(List.of(loop.counter(), loop.increment()));
        parts.addAll(loop.invariants());
        parts.addAll(loop.ranges().keySet());
        for (Node part : parts) {
            Block home = homes[part.id()];
            require(home != null && loop.blocks().contains(home), part, "is not in its fast loop");
        }
    }

    private void require(boolean holds, Block block, String problem) {
        if (!holds) {
            problems.add(printer.name(block) + " " + problem);
        }
    }

    private void require(boolean holds, Node node, String problem) {
        if (!holds) {
            problems.add("`" + printer.statement(node) + "` " + problem);
        }
    }
}
