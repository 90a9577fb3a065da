package dev.winnow.translate.optimize;

import dev.winnow.translate.bytecode.Narrowing;
import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.ir.Variable;
import dev.winnow.translate.world.Field;
import dev.winnow.translate.world.World;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the fields of an object that does not escape in variables, and drops its allocation and its locks.
 *
 * <p>Invariant: the object has no finalizer, and is used only to reach its fields and to hold its monitor. It is no
 * input of a phi and reaches no handler, so each use means the object that its allocation made last, and no other
 * thread can see it.
 */
final class ScalarReplacement {
    private static final int MAX_FIELDS = 16;

    private final Graph graph;

    /** By node: the fields of an allocation that is not known to escape. */
    private final @Nullable Scalars[] candidates;

    private int candidateCount;

    private record Scalars(List<Field> fields, @Nullable Variable[] variables) {}

    private ScalarReplacement(Graph graph) {
        this.graph = graph;
        candidates = new Scalars[graph.nodeCount()];
    }

    static void replace(World world, Graph graph) {
        ScalarReplacement pass = new ScalarReplacement(graph);
        for (Block block : graph.blocks()) {
            pass.findCandidates(world, block.nodes());
        }
        for (int b = 0; b < graph.blocks().size() && pass.candidateCount > 0; b++) {
            pass.findEscapes(graph.blocks().get(b));
        }
        for (int b = 0; b < graph.blocks().size() && pass.candidateCount > 0; b++) {
            pass.rewrite(graph.blocks().get(b));
        }
    }

    private void findCandidates(World world, List<Node> nodes) {
        for (Node node : nodes) {
            if (node.op() == Op.NEW && world.finalizer(node.namedType()) == null) {
                List<Field> fields = world.layout(node.namedType().info()).instanceFields();
                if (fields.size() <= MAX_FIELDS) {
                    candidates[node.id()] = new Scalars(fields, new Variable[fields.size()]);
                    candidateCount++;
                }
            }
        }
    }

    private void findEscapes(Block block) {
        for (Node phi : block.phis()) {
            escape(phi, 0);
        }
        for (Node node : block.nodes()) {
            escape(node, isLocalUse(node) ? 1 : 0);
        }
        escape(block.exit(), 0);
    }

    /** Whether the node uses its first input in a way that needs no object. */
    private boolean isLocalUse(Node node) {
        return switch (node.op()) {
            case GET_FIELD, PUT_FIELD -> {
                Field field = node.field();
                Scalars scalars = field.isStatic() ? null : scalarsOf(node.input(0));
                yield scalars != null && scalars.fields().contains(field);
            }
            case HOLD, RELEASE, PUBLISH -> true;
            default -> false;
        };
    }

    private void escape(Node user, int firstInput) {
        for (int i = firstInput; i < user.inputCount(); i++) {
            if (scalarsOf(user.input(i)) != null) {
                candidates[user.input(i).id()] = null;
                candidateCount--;
            }
        }
    }

    private @Nullable Scalars scalarsOf(Node value) {
        return value.op() == Op.NEW ? candidates[value.id()] : null;
    }

    private void rewrite(Block block) {
        for (Node node : block.takeNodes()) {

            Scalars created = scalarsOf(node);
            Scalars used = node.inputCount() == 0 ? null : scalarsOf(node.input(0));
            if (created != null) {
                for (int i = 0; i < created.variables().length; i++) {
                    Variable variable =
                            graph.variable(ValueKind.of(created.fields().get(i).storage()), false);
                    created.variables()[i] = variable;
                    block.add(graph.effect(Op.SET_VARIABLE, graph.constant(variable.kind(), 0))
                            .with(variable));
                }
            } else if (used == null) {
                block.add(node);
            } else if (node.op() == Op.GET_FIELD) {
                node.replaceWith(
                        block.add(graph.node(Op.GET_VARIABLE, node.kind()).with(variable(used, node))));
            } else if (node.op() == Op.PUT_FIELD) {
                char storage = node.field().storage();
                Node value = node.input(1);
                if (storage != 'Z' && !Narrowing.fits(value, storage)) {
                    value = block.add(graph.arithmetic(Narrowing.opcode(storage), ValueKind.INT, value));
                }
                block.add(graph.effect(Op.SET_VARIABLE, value).with(variable(used, node)));
            }
        }
    }

    private static Variable variable(Scalars scalars, Node access) {
        return Objects.requireNonNull(scalars.variables()[scalars.fields().indexOf(access.field())]);
    }
}
