package dev.winnow.translate.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One method's body.
 *
 * <p>Handlers are successors of the entry block, and of no other. So no value reaches a handler but the parameters,
 * which never change, and what it reads from {@link Variable}s; that is what lets a {@code longjmp} enter it.
 */
public final class Graph {
    private static final Node[] NO_INPUTS = {};
    private static final int UNVISITED = -1;
    private static final int VISITED = 0;

    private final Block entry = new Block(Block.Surroundings.PLAIN);
    private final List<Variable> variables = new ArrayList<>(0);
    private final List<Catch> catches = new ArrayList<>(0);
    private final List<FastLoop> fastLoops = new ArrayList<>(0);
    private final List<String> warnings = new ArrayList<>(0);
    private List<Block> blocks = List.of();
    private int nodeCount;
    private @Nullable Position position;

    public Block entry() {
        return entry;
    }

    /** The reachable blocks in reverse postorder, as of the last {@link #order()}. */
    public List<Block> blocks() {
        return blocks;
    }

    public List<Variable> variables() {
        return variables;
    }

    /** In the order in which they are tried. */
    public List<Catch> catches() {
        return catches;
    }

    public List<FastLoop> fastLoops() {
        return fastLoops;
    }

    /** One for each value that is used as a class which it does not extend. */
    public List<String> warnings() {
        return warnings;
    }

    public int nodeCount() {
        return nodeCount;
    }

    /** The nodes that are made from now on come from there. */
    public void moveTo(@Nullable Position place) {
        position = place;
    }

    public Node node(Op op, ValueKind kind) {
        return new Node(nodeCount++, op, kind, NO_INPUTS, position);
    }

    public Node node(Op op, ValueKind kind, Node... inputs) {
        return new Node(nodeCount++, op, kind, inputs, position);
    }

    /** A node that has no value. */
    public Node effect(Op op, Node... inputs) {
        return node(op, ValueKind.VOID, inputs);
    }

    public Node jump() {
        return node(Op.GOTO, ValueKind.VOID);
    }

    public Node constant(ValueKind kind, long bits) {
        return node(Op.CONSTANT, kind).withNumber(bits);
    }

    public Node arithmetic(int opcode, ValueKind kind, Node... operands) {
        return node(Op.ARITHMETIC, kind, operands).withNumber(opcode);
    }

    public Variable variable(ValueKind kind, boolean isVolatile) {
        return add(new Variable(variables.size(), kind, isVolatile, null));
    }

    /** One that only a debugger reads. */
    public Variable namedVariable(ValueKind kind, String name) {
        return add(new Variable(variables.size(), kind, true, name));
    }

    private Variable add(Variable variable) {
        variables.add(variable);
        return variable;
    }

    /** Lists the blocks again after edges have changed, and cuts off those that can no longer be reached. */
    public void order() {
        for (Block block : blocks) {
            block.setIndex(UNVISITED);
        }
        List<Block> ordered = new ArrayList<>(blocks.size());
        List<Block> path = new ArrayList<>();
        entry.setIndex(VISITED);
        path.add(entry);
        while (!path.isEmpty()) {
            // While a block is on the path, its index counts the successors that have been visited.
            Block block = path.get(path.size() - 1);
            int visited = block.index();
            if (visited == block.successorCount()) {
                ordered.add(path.remove(path.size() - 1));
                continue;
            }
            block.setIndex(visited + 1);
            Block successor = block.successor(visited);
            if (successor.index() == UNVISITED) {
                successor.setIndex(VISITED);
                path.add(successor);
            }
        }
        Collections.reverse(ordered);
        for (int i = 0; i < ordered.size(); i++) {
            Block block = ordered.get(i);
            block.setIndex(i);
            for (int p = block.predecessors().size() - 1; p >= 0; p--) {
                if (block.predecessors().get(p).index() == UNVISITED) {
                    block.removePredecessor(p);
                }
            }
        }
        blocks = ordered;
    }
}
