package dev.winnow.translate.bytecode;

import static org.objectweb.asm.Opcodes.*;

import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.translate.bytecode.Bytecode.Span;
import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Block.Surroundings;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.ir.Position;
import dev.winnow.translate.ir.Region;
import dev.winnow.translate.ir.Relation;
import dev.winnow.translate.ir.SwitchTable;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Parses bytecode into blocks. This is the control flow; {@link InstructionParser} does the rest. */
public final class GraphBuilder {
    private final Graph graph;
    private final Bytecode code;
    private final Surroundings outer;
    private final Locals locals;
    private final OperandStack stack;
    private final Assignments assignments;
    private final InstructionParser parser;
    private final @Nullable Arrival[] arrivals;
    private final List<Block> blocks = new ArrayList<>();
    private final BitSet unparsed = new BitSet();
    private final Regions regions;
    private final Node[] arguments;
    private @Nullable Node monitor;
    private Position position;

    /** A span's block, and the variables and stack with which each predecessor gets there. */
    private static final class Arrival {
        final Block block;
        final List<Locals.Bindings> states = new ArrayList<>(2);
        final List<Node[]> stacks = new ArrayList<>(2);
        Node @Nullable [] stackPhis;

        /** Of each value on the stack, where all predecessors agree. */
        final @Nullable Origin[] origins;

        Arrival(Block block, @Nullable Origin[] origins) {
            this.origins = origins;
            this.block = block;
        }
    }

    private GraphBuilder(
            World world, Graph graph, Bytecode code, Node[] arguments, Surroundings outer, @Nullable Position caller) {
        position = new Position(code.routine, code.firstLine(), caller);
        graph.moveTo(position);
        this.graph = graph;
        this.code = code;
        this.arguments = arguments;
        this.outer = outer;
        locals = new Locals(graph, code);
        stack = new OperandStack(code);
        assignments = new Assignments(graph, code);
        parser = new InstructionParser(world, graph, code, locals, stack, assignments);
        regions = new Regions(code);
        arrivals = new Arrival[code.spans.size()];
    }

    /** The graph of a whole method, in order. */
    public static Graph build(World world, Bytecode code) {
        Graph graph = new Graph();
        Routine routine = code.routine;
        Node[] parameters = new Node[routine.parameters().length()];
        for (int i = 0; i < parameters.length; i++) {
            ValueKind kind = ValueKind.of(routine.parameters().charAt(i));
            parameters[i] = graph.node(Op.PARAMETER, kind).withNumber(i).ofType(routine.parameterType(i));
        }
        if (!routine.method().isStatic()) {
            parameters[0].neverNull();
        }
        GraphBuilder builder = new GraphBuilder(world, graph, code, parameters, Surroundings.PLAIN, null);
        Block body = new Block(Surroundings.PLAIN);
        builder.lock(graph.entry());
        builder.showParameters(body);
        builder.parse(body);
        graph.moveTo(new Position(routine, code.firstLine(), null));
        List<Block> successors = new ArrayList<>(builder.regions.landings());
        successors.add(body);
        graph.entry().end(graph.node(Op.ENTER, ValueKind.VOID), successors.toArray(new Block[0]));
        graph.moveTo(null);
        builder.regions.listCatches(graph.catches());
        graph.order();
        builder.locals.requireAssignedBeforeRead();
        return graph;
    }

    /**
     * Adds the body of a method that has no handlers to a caller's graph.
     *
     * @return its blocks, each after one of its predecessors; the first is the way in, and returns are left as they are
     */
    public static List<Block> inline(World world, Graph graph, Bytecode code, Node call, Surroundings outer) {
        Node[] arguments = call.copyInputs();
        GraphBuilder builder = new GraphBuilder(world, graph, code, arguments, outer, call.position());
        builder.assignments.recordArguments(arguments);
        Block start = new Block(outer);
        builder.lock(start);
        return builder.parse(start);
    }

    private void showParameters(Block block) {
        @Nullable String[] names = code.parameterNames;
        for (int i = 0, variable = 0;
                names != null && i < arguments.length;
                variable += arguments[i++].kind().slots()) {
            parser.show(names[variable], arguments[i], block);
        }
    }

    private void lock(Block block) {
        MethodInfo method = code.routine.method();
        if (method.has(ACC_SYNCHRONIZED) && !code.routine.isInitializer()) {
            monitor = method.isStatic() ? parser.literal(code.routine.owner()) : arguments[0];
            block.add(graph.effect(Op.HOLD, monitor));
        }
    }

    private List<Block> parse(Block start) {
        blocks.add(start);
        Locals.Bindings state = locals.start(start, arguments);
        Span first = code.spans.get(0);
        if (first.predecessors == 1 && !first.cold && !code.hasHandlers()) {
            parse(0, start, state);
        } else {
            start.end(graph.jump(), enter(0, state));
        }
        for (int next = unparsed.nextSetBit(0); next >= 0; next = unparsed.nextSetBit(0)) {
            unparsed.clear(next);
            enterHandlers();
            parse(next, Objects.requireNonNull(arrivals[next]));
        }
        locals.finish();
        for (Arrival arrival : arrivals) {
            if (arrival != null && arrival.stackPhis != null) {
                fillStackPhis(arrival.stackPhis, arrival.stacks);
            }
        }
        return blocks;
    }

    /** Leads each handler that has come into use to its code. */
    private void enterHandlers() {
        for (int target = regions.nextUnentered(); target >= 0; target = regions.nextUnentered()) {
            Block landing = regions.landing(target);
            Node caught = landing.add(graph.node(Op.CAUGHT, ValueKind.OBJECT).neverNull());
            landing.end(graph.jump(), enter(target, locals.atHandler(landing), new Node[] {caught}, new Origin[1]));
        }
    }

    private void fillStackPhis(Node[] phis, List<Node[]> stacks) {
        for (int depth = 0; depth < phis.length; depth++) {
            Node[] inputs = new Node[stacks.size()];
            for (int i = 0; i < inputs.length; i++) {
                inputs[i] = code.require(phis[depth].kind(), stacks.get(i)[depth]);
            }
            phis[depth].setInputs(inputs);
        }
    }

    private void parse(int number, Arrival arrival) {
        Block block = arrival.block;
        blocks.add(block);
        int predecessors = code.spans.get(number).predecessors;
        Node[] contents = arrival.stacks.get(0);
        if (predecessors == 1) {
            stack.reset(contents, arrival.origins);
            parse(number, block, arrival.states.get(0).inherit());
            return;
        }
        Node[] phis = new Node[contents.length];
        for (int i = 0; i < phis.length; i++) {
            phis[i] = graph.node(Op.PHI, contents[i].kind());
            block.phis().add(phis[i]);
        }
        arrival.stackPhis = phis;
        stack.reset(phis, arrival.origins);
        parse(number, block, locals.atMerge(block, arrival.states, arrival.states.size() == predecessors));
    }

    private void parse(int number, Block block, Locals.Bindings state) {
        Span span = code.spans.get(number);
        parser.continueIn(block, state);
        for (int at = span.start; at < span.end; at++) {
            int opcode = code.opcodes[at];
            moveTo(at);
            if (opcode >= IFEQ && opcode <= IF_ACMPNE || opcode == IFNULL || opcode == IFNONNULL) {
                branch(opcode, code.operands[at], number + 1, block, state);
            } else if (opcode == GOTO) {
                block.end(graph.jump(), enter(code.operands[at], state));
            } else if (opcode == LOOKUPSWITCH) {
                branch(code.table(at), block, state);
            } else if (opcode >= IRETURN && opcode <= RETURN) {
                leave(opcode, block);
            } else if (opcode == ATHROW) {
                block.end(graph.effect(Op.THROW, parser.nonNull(stack.pop(ValueKind.OBJECT))));
            } else if (opcode == Bytecode.FAIL) {
                block.end(graph.effect(Op.FAIL).with(code.reference(at)));
            } else {
                parser.parse(at);
                continue;
            }
            return;
        }
        block.end(graph.jump(), enter(number + 1, state));
    }

    private void moveTo(int at) {
        if (code.lines[at] != position.line()) {
            position = new Position(code.routine, code.lines[at], position.caller());
        }
        graph.moveTo(position);
        stack.moveTo(at);
    }

    private void leave(int opcode, Block block) {
        ValueKind result = ValueKind.of(code.routine.result());
        if (opcode != IRETURN + result.ordinal()) {
            throw code.invalid("a return instruction does not suit the method's result");
        }
        Node exit = opcode == RETURN
                ? graph.effect(Op.RETURN)
                : graph.effect(Op.RETURN, parser.narrow(stack.pop(result), code.routine.result()));
        if (result == ValueKind.OBJECT) {
            assignments.check(exit.input(0), code.routine.resultType(), block);
        }
        if (code.writesFinalField && code.routine.method().isConstructor()) {
            block.add(graph.effect(Op.PUBLISH, arguments[0]));
        }
        if (monitor != null) {
            block.add(graph.effect(Op.RELEASE, monitor));
        }
        block.end(exit);
    }

    private void branch(int opcode, int taken, int next, Block block, Locals.Bindings state) {
        ValueKind kind = opcode >= IF_ACMPEQ ? ValueKind.OBJECT : ValueKind.INT;
        Node right;
        Relation condition;
        if (opcode >= IFNULL) {
            right = graph.constant(ValueKind.OBJECT, 0);
            condition = Relation.ofOpcode(opcode - IFNULL);
        } else {
            right = opcode < IF_ICMPEQ ? graph.constant(ValueKind.INT, 0) : stack.pop(kind);
            condition = Relation.ofOpcode((opcode - IFEQ) % (IF_ICMPEQ - IFEQ));
        }
        Node left = stack.pop(kind);
        if (taken == next) {
            block.end(graph.jump(), enter(next, state));
            return;
        }
        boolean opposite = false;
        if (opcode < IF_ICMPEQ && left.op() == Op.ARITHMETIC && left.number() >= LCMP) {
            // Compare the operands themselves. Where a NaN takes the branch but fails C's test, test the opposite.
            int nanResult = left.number() == FCMPL || left.number() == DCMPL ? -1 : 1;
            opposite = left.number() != LCMP && condition != Relation.NOT_EQUAL && condition.holds(nanResult);
            right = left.input(1);
            left = left.input(0);
        }
        Node test = graph.effect(Op.IF, left, right).with(opposite ? condition.negated() : condition);
        block.end(test, enter(opposite ? next : taken, state), enter(opposite ? taken : next, state));
    }

    private void branch(SwitchTable table, Block block, Locals.Bindings state) {
        Node key = stack.pop(ValueKind.INT);
        int[] spans = Successors.of(table);
        Block[] successors = new Block[spans.length];
        for (int i = 0; i < spans.length; i++) {
            successors[i] = enter(spans[i], state);
        }
        int[] targets = new int[table.keys().length];
        for (int i = 0; i < targets.length; i++) {
            targets[i] = Arrays.binarySearch(spans, table.targets()[i]);
        }
        SwitchTable bySuccessor = new SwitchTable(table.keys(), targets, Arrays.binarySearch(spans, table.otherwise()));
        block.end(graph.effect(Op.SWITCH, key).with(bySuccessor), successors);
    }

    /** Records an edge to a span with the current stack. The caller adds the same edge to the graph next. */
    private Block enter(int number, Locals.Bindings state) {
        return enter(number, state, stack.contents(), stack.origins());
    }

    private Block enter(int number, Locals.Bindings state, Node[] contents, @Nullable Origin[] origins) {
        Arrival arrival = arrivals[number];
        if (arrival == null) {
            Span span = code.spans.get(number);
            Region region = code.hasHandlers() ? regions.of(number) : outer.region();
            arrival = new Arrival(
                    new Block(new Surroundings(region, outer.inLoop() || span.inLoop, outer.cold() || span.cold)),
                    origins);
            arrivals[number] = arrival;
            unparsed.set(number);
        }
        if (!arrival.stacks.isEmpty() && arrival.stacks.get(0).length != contents.length) {
            throw code.invalid("paths meet with stacks of different heights");
        }
        for (int i = 0; i < origins.length; i++) {
            arrival.origins[i] = arrival.origins[i] == origins[i] ? origins[i] : null;
        }
        arrival.states.add(state);
        arrival.stacks.add(contents);
        return arrival.block;
    }
}
