package dev.winnow.translate.bytecode;

import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Dominance;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.ir.Variable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns a method's local variables into single-assignment values, whatever the shape of its control flow.
 *
 * <p>Where paths meet, a variable gets its phi only when something reads it, which also tells its kind. The phis get
 * their inputs at the end, and that may ask for more phis further up. A handler reads from {@link Variable}s instead,
 * which every assignment in a method with handlers also writes.
 *
 * <p>The phis can be as many as the variables times the spans. Where that is too much, every read is from a {@link
 * Variable}.
 */
final class Locals {
    private static final int KINDS = 5;
    private static final int MAX_POSSIBLE_PHIS = 100_000;

    private final Graph graph;
    private final Bytecode code;

    /** The values of the variables that have but one: each read comes after that assignment, as the JVM verifies. */
    private final @Nullable Node[] fixed;

    /** Where those are assigned, for the ones that are not parameters. */
    private final @Nullable Block[] homes;
    /** In pairs: a block that assigns such a variable, and another that reads it. */
    private final List<Block> distantReads = new ArrayList<>(0);

    private final boolean makesPhis;
    private final @Nullable Variable[] shadows;
    private final List<OpenPhi> openPhis = new ArrayList<>(0);

    /** The variables at one point. Those without a value still have the one that they had at the origin. */
    static final class Bindings {
        private final Boundary origin;
        private @Nullable Node[] values;
        private boolean shared;

        private Bindings(Boundary origin, @Nullable Node[] values, boolean shared) {
            this.origin = origin;
            this.values = values;
            this.shared = shared;
        }

        /** The state at the start of a block that has only this way in. */
        Bindings inherit() {
            return new Bindings(origin, values, true);
        }
    }

    /**
     * The start of a block at which values cannot be inherited.
     *
     * @param incoming the states at the ends of its predecessors; null for a handler
     */
    private record Boundary(
            Block block,
            @Nullable List<Bindings> incoming,
            @Nullable Node[] values) {}

    private record OpenPhi(Node phi, int slot, List<Bindings> incoming) {}

    Locals(Graph graph, Bytecode code) {
        this.graph = graph;
        this.code = code;
        fixed = new Node[code.assignments.length];
        homes = new Block[fixed.length];
        makesPhis = (long) fixed.length * code.spans.size() <= MAX_POSSIBLE_PHIS;
        shadows = new Variable[code.hasHandlers() || !makesPhis ? code.assignments.length * KINDS : 0];
    }

    /** The state on entry. */
    Bindings start(Block block, Node[] arguments) {
        Bindings state = atMerge(block, List.of(), false);
        for (int i = 0, slot = 0;
                i < arguments.length;
                slot += arguments[i++].kind().slots()) {
            if (code.assignments[slot] == 0) {
                fixed[slot] = arguments[i];
            } else {
                assign(state, slot, arguments[i], block);
            }
        }
        return state;
    }

    /** @param complete whether all predecessors are already in the list, which otherwise still grows */
    Bindings atMerge(Block block, List<Bindings> incoming, boolean complete) {
        @Nullable Node[] agreed = complete ? incoming.get(0).values.clone() : noValues();
        for (int i = 1; complete && i < incoming.size(); i++) {
            @Nullable Node[] values = incoming.get(i).values;
            for (int slot = 0; slot < agreed.length; slot++) {
                if (agreed[slot] != values[slot]) {
                    agreed[slot] = null;
                }
            }
        }
        return new Bindings(new Boundary(block, incoming, agreed), agreed, true);
    }

    Bindings atHandler(Block block) {
        @Nullable Node[] values = noValues();
        return new Bindings(new Boundary(block, null, values), values, true);
    }

    private @Nullable Node[] noValues() {
        return new Node[makesPhis ? fixed.length : 0];
    }

    Node read(Bindings state, int slot, ValueKind kind, Block block) {
        Node only = fixed[slot];
        Block home = homes[slot];
        if (home != null && home != block) {
            distantReads.add(home);
            distantReads.add(block);
        }
        if (only == null && !makesPhis) {
            return block.add(graph.node(Op.GET_VARIABLE, kind).with(shadow(slot, kind)));
        }
        return only != null ? code.require(kind, only) : current(state, slot, kind);
    }

    private Node current(Bindings state, int slot, ValueKind kind) {
        Node value = state.values[slot];
        if (value == null) {
            value = state.origin.values()[slot];
        }
        if (value == null) {
            value = valueAt(state.origin, slot, kind);
            state.origin.values()[slot] = value;
        }
        return code.require(kind, value);
    }

    private Node valueAt(Boundary origin, int slot, ValueKind kind) {
        List<Bindings> incoming = origin.incoming();
        if (incoming == null) {
            return origin.block().add(graph.node(Op.GET_VARIABLE, kind).with(shadow(slot, kind)));
        }
        if (incoming.isEmpty()) {
            throw code.invalid("local variable " + slot + " is read before it is assigned");
        }
        Node phi = graph.node(Op.PHI, kind);
        origin.block().phis().add(phi);
        openPhis.add(new OpenPhi(phi, slot, incoming));
        return phi;
    }

    void write(Bindings state, int slot, Node value, Block block) {
        if (code.assignments[slot] == 1 && !code.hasHandlers() && slot >= parameterSlots()) {
            fixed[slot] = value;
            homes[slot] = block;
        } else {
            assign(state, slot, value, block);
        }
    }

    private int parameterSlots() {
        String parameters = code.routine.parameters();
        int slots = 0;
        for (int i = 0; i < parameters.length(); i++) {
            slots += ValueKind.of(parameters.charAt(i)).slots();
        }
        return slots;
    }

    private void assign(Bindings state, int slot, Node value, Block block) {
        if (makesPhis) {
            state.values = state.shared ? state.values.clone() : state.values;
            state.shared = false;
            state.values[slot] = value;
        }
        if (code.hasHandlers() || !makesPhis) {
            block.add(graph.effect(Op.SET_VARIABLE, value).with(shadow(slot, value.kind())));
        }
    }

    private Variable shadow(int slot, ValueKind kind) {
        int index = slot * KINDS + kind.ordinal();
        Variable shadow = shadows[index];
        if (shadow == null) {
            shadow = graph.variable(kind, code.hasHandlers());
            shadows[index] = shadow;
        }
        return shadow;
    }

    /** Gives the phis their inputs, once all blocks are parsed. */
    void finish() {
        for (int next = 0; next < openPhis.size(); next++) {
            OpenPhi open = openPhis.get(next);
            Node[] inputs = new Node[open.incoming().size()];
            for (int i = 0; i < inputs.length; i++) {
                inputs[i] =
                        current(open.incoming().get(i), open.slot(), open.phi().kind());
            }
            open.phi().setInputs(inputs);
        }
    }

    /** The graph has to be that of this method alone, and in order. */
    void requireAssignedBeforeRead() {
        Dominance dominators = distantReads.isEmpty() ? null : new Dominance(graph);
        for (int i = 0; dominators != null && i < distantReads.size(); i += 2) {
            if (!dominators.dominates(distantReads.get(i), distantReads.get(i + 1))) {
                throw code.invalid("a local variable is read on a path that does not assign it");
            }
        }
    }
}
