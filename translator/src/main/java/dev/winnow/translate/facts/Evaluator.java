package dev.winnow.translate.facts;

import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.ir.Relation;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.world.Field;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.StaticValue;
import dev.winnow.translate.world.VirtualTargets;
import dev.winnow.translate.world.World;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Interprets the graphs of one initializer and of what it calls. It gives up where the program would throw. */
final class Evaluator {
    private static final int MAX_STEPS = 30_000;
    private static final int MAX_CALL_DEPTH = 10;

    private final World world;
    private final Preinitializer graphs;
    private final Sandbox memory;
    private final PureNatives natives;
    private int steps;
    private int depth;

    Evaluator(World world, Preinitializer graphs, Sandbox memory) {
        this.world = world;
        this.graphs = graphs;
        this.memory = memory;
        natives = new PureNatives(world, memory);
    }

    /** Returns whether it ran to its end. */
    boolean run(Routine initializer) {
        try {
            call(initializer, new StaticValue[0]);
            return true;
        } catch (GiveUp e) {
            return false;
        }
    }

    private StaticValue call(@Nullable Routine routine, StaticValue[] arguments) {
        if (routine == null || depth == MAX_CALL_DEPTH) {
            throw new GiveUp();
        }
        if (!routine.hasBody()) {
            return natives.call(routine, arguments);
        }
        depth++;
        StaticValue result = new Activation(graphs.graph(routine), arguments).run();
        depth--;
        return result;
    }

    private boolean isNullOrInstance(@Nullable Object reference, JavaType type) {
        return reference == null || natives.classOf(reference).isSubtypeOf(type);
    }

    private static StaticValue of(long bits) {
        return new StaticValue(bits, null);
    }

    /** One call. */
    private final class Activation {
        private final Graph graph;
        private final StaticValue[] arguments;
        private final StaticValue[] values;

        Activation(Graph graph, StaticValue[] arguments) {
            this.graph = graph;
            this.arguments = arguments;
            values = new StaticValue[graph.nodeCount()];
        }

        StaticValue run() {
            for (Block block = graph.entry(); ; ) {
                List<Node> nodes = block.nodes();
                steps += nodes.size() + 1;
                GiveUp.unless(steps <= MAX_STEPS);
                for (Node node : nodes) {
                    if (node.kind() == ValueKind.VOID) {
                        perform(node);
                    } else {
                        values[node.id()] = evaluate(node);
                    }
                }
                Node exit = block.exit();
                if (exit.op() == Op.RETURN) {
                    return exit.inputCount() == 0 ? StaticValue.ZERO : input(exit, 0);
                }
                Block next = block.successor(successor(block, exit));
                enter(next, next.predecessors().indexOf(block));
                block = next;
            }
        }

        private int successor(Block block, Node exit) {
            return switch (exit.op()) {
                case ENTER, GOTO -> block.successorCount() - 1;
                case IF -> holds(exit.relation(), exit) ? 0 : 1;
                case SWITCH -> exit.table().target(integer(exit, 0));
                default -> throw new GiveUp();
            };
        }

        private boolean holds(Relation condition, Node test) {
            ValueKind kind = test.input(0).kind();
            if (kind == ValueKind.OBJECT) {
                return condition.holds(Objects.equals(reference(test, 0), reference(test, 1)) ? 0 : 1);
            }
            int opcode =
                    kind == ValueKind.FLOAT ? Opcodes.FCMPL : kind == ValueKind.DOUBLE ? Opcodes.DCMPL : Opcodes.LCMP;
            // Of the two ways to compare with a NaN, take the one under which an order does not hold.
            int way = kind.isFloatingPoint() && condition.holds(-1) ? 1 : 0;
            return condition.holds((int) Arithmetic.apply(
                    opcode + way, input(test, 0).bits(), input(test, 1).bits()));
        }

        private void enter(Block block, int edge) {
            List<Node> phis = block.phis();
            StaticValue[] incoming = new StaticValue[phis.size()];
            for (int i = 0; i < incoming.length; i++) {
                incoming[i] = input(phis.get(i), edge);
            }
            for (int i = 0; i < incoming.length; i++) {
                values[phis.get(i).id()] = incoming[i];
            }
        }

        private StaticValue input(Node user, int index) {
            Node value = user.input(index);
            return switch (value.op()) {
                case CONSTANT -> of(value.number());
                case LITERAL -> new StaticValue(0, value.literal());
                case PARAMETER -> arguments[(int) value.number()];
                default -> values[value.id()];
            };
        }

        private int integer(Node user, int index) {
            return (int) input(user, index).bits();
        }

        private @Nullable Object reference(Node user, int index) {
            return input(user, index).reference();
        }

        private StaticValue evaluate(Node node) {
            return switch (node.op()) {
                case ARITHMETIC -> {
                    long second = input(node, node.inputCount() - 1).bits();
                    yield of(Arithmetic.apply(node.opcode(), input(node, 0).bits(), second));
                }
                case INSTANCE_OF -> {
                    Object object = reference(node, 0);
                    yield of(object != null && isNullOrInstance(object, node.namedType()) ? 1 : 0);
                }
                case ARRAY_LENGTH -> of(Sandbox.object(reference(node, 0)).length());
                case BYTE_OR_BIT ->
                    of(integer(node, 1) & (natives.classOf(reference(node, 0)) == world.byteArray() ? -1 : 1));
                case ARRAY_LOAD -> memory.readElement(reference(node, 0), integer(node, 1), node.element());
                case GET_FIELD -> {
                    Field field = node.field();
                    yield field.isStatic() ? memory.readStatic(field) : memory.readField(reference(node, 0), field);
                }
                case NEW -> new StaticValue(0, memory.create(node.namedType()));
                case NEW_ARRAY -> {
                    GiveUp.unless(node.inputCount() == 1);
                    yield new StaticValue(0, memory.createArray(node.namedType(), integer(node, 0)));
                }
                case CLONE_ARRAY -> new StaticValue(0, memory.copy(reference(node, 0)));
                default -> invoke(node);
            };
        }

        private void perform(Node node) {
            switch (node.op()) {
                case SET_VARIABLE, PUBLISH, RELEASE -> {}
                case HOLD -> memory.own(reference(node, 0));
                case NULL_CHECK -> GiveUp.unless(reference(node, 0) != null);
                case ZERO_CHECK -> GiveUp.unless(input(node, 0).bits() != 0);
                case CAST_CHECK, INTERFACE_CHECK ->
                    GiveUp.unless(isNullOrInstance(reference(node, 0), node.namedType()));
                case BOUNDS_CHECK -> {
                    int index = integer(node, 1);
                    GiveUp.unless(index >= 0
                            && index < Sandbox.object(reference(node, 0)).length());
                }
                case STORE_CHECK -> {
                    JavaType component = natives.classOf(reference(node, 0)).component();
                    GiveUp.unless(component != null && isNullOrInstance(reference(node, 1), component));
                }
                case INITIALIZE -> memory.initialize(node.namedType());
                case ARRAY_STORE ->
                    memory.writeElement(reference(node, 0), integer(node, 1), node.element(), input(node, 2));
                case ARRAY_FILL -> {
                    long[] elements = node.elements();
                    for (int i = 0; i < elements.length; i++) {
                        memory.writeElement(reference(node, 0), i, node.element(), of(elements[i]));
                    }
                }
                case PUT_FIELD -> {
                    Field field = node.field();
                    if (field.isStatic()) {
                        memory.writeStatic(field, input(node, 0));
                    } else {
                        memory.writeField(reference(node, 0), field, input(node, 1));
                    }
                }
                default -> invoke(node);
            }
        }

        private StaticValue invoke(Node node) {
            GiveUp.unless(node.isCall());
            StaticValue[] passed = new StaticValue[node.inputCount()];
            for (int i = 0; i < passed.length; i++) {
                passed[i] = input(node, i);
            }
            if (node.op() == Op.VIRTUAL_CALL) {
                VirtualTargets site = node.targets();
                JavaType receiver = natives.classOf(passed[0].reference());
                GiveUp.unless(receiver.isSubtypeOf(site.receiver()));
                return call(site.select(receiver), passed);
            }
            return call(node.routine(), passed);
        }
    }
}
