package dev.winnow.translate.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Nodes that run in order, then an exit. No two edges join the same pair of blocks. */
public final class Block {
    private static final Block[] NONE = {};

    private final List<Node> phis = new ArrayList<>(0);
    private final List<Block> predecessors = new ArrayList<>(2);
    private final Surroundings surroundings;
    private List<Node> nodes = new ArrayList<>();
    private @Nullable Node exit;
    private Block[] successors = NONE;
    private int index = -1;

    /**
     * Where a block lies in its method.
     *
     * @param region the handlers that cover it
     * @param inLoop whether it probably runs many times in one call
     * @param cold whether it handles an exception or ends in one
     */
    public record Surroundings(@Nullable Region region, boolean inLoop, boolean cold) {
        public static final Surroundings PLAIN = new Surroundings(null, false, false);
    }

    public Block(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    public Surroundings surroundings() {
        return surroundings;
    }

    /** The position in {@link Graph#blocks()}. */
    public int index() {
        return index;
    }

    void setIndex(int position) {
        index = position;
    }

    public List<Node> phis() {
        return phis;
    }

    public List<Node> nodes() {
        return nodes;
    }

    public Node add(Node node) {
        nodes.add(node);
        return node;
    }

    /** Empties the block, for a pass that fills it again. */
    public List<Node> takeNodes() {
        List<Node> taken = nodes;
        nodes = new ArrayList<>(taken.size());
        return taken;
    }

    public Node exit() {
        return Objects.requireNonNull(exit);
    }

    public List<Block> predecessors() {
        return predecessors;
    }

    List<Block> successors() {
        return List.of(successors);
    }

    public int successorCount() {
        return successors.length;
    }

    public Block successor(int position) {
        return successors[position];
    }

    /** Ends a block that has no successors yet. */
    public void end(Node last, Block... targets) {
        exit = last;
        successors = targets;
        for (Block target : targets) {
            target.predecessors.add(this);
        }
    }

    /** Takes over the other block's exit and edges. */
    public void takeExitOf(Block other) {
        exit = other.exit;
        successors = other.successors;
        other.successors = NONE;
        for (Block successor : successors) {
            successor.predecessors.set(successor.predecessors.indexOf(other), this);
        }
    }

    /** Replaces a branch by a jump to one of its successors. */
    public void keepOnly(Block target, Node jump) {
        for (Block successor : successors) {
            if (successor != target) {
                successor.removePredecessor(successor.predecessors.indexOf(this));
            }
        }
        exit = jump;
        successors = new Block[] {target};
    }

    void removePredecessor(int position) {
        predecessors.remove(position);
        for (Node phi : phis) {
            Node[] inputs = new Node[phi.inputCount() - 1];
            for (int i = 0; i < inputs.length; i++) {
                inputs[i] = phi.input(i < position ? i : i + 1);
            }
            phi.setInputs(inputs);
        }
    }
}
