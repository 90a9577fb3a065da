package dev.winnow.translate.bytecode;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.*;

import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.ir.Variable;
import dev.winnow.translate.world.Field;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.StaticObject;
import dev.winnow.translate.world.StaticValue;
import dev.winnow.translate.world.VirtualTargets;
import dev.winnow.translate.world.World;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns the instructions that do not branch into nodes, with the JVM's checks in the JVM's order. */
final class InstructionParser {
    /** The elements of the array opcodes, in their order. */
    private static final String ELEMENTS = "IJFDLBCS";

    /** The operands of the opcodes from {@code I2L} to {@code I2S}. */
    private static final String CONVERTED = "IIIJJJFFFDDDIII";
    /** Their results. */
    private static final String CONVERSIONS = "JFDIFDIJDIJFIII";

    private final World world;
    private final Graph graph;
    private final Bytecode code;
    private final Locals locals;
    private final OperandStack stack;
    private final Assignments assignments;
    private final Map<String, Variable> shown = new HashMap<>(0);
    private Block block;
    private Locals.@Nullable Bindings state;

    InstructionParser(
            World world, Graph graph, Bytecode code, Locals locals, OperandStack stack, Assignments assignments) {
        this.assignments = assignments;
        this.world = world;
        this.graph = graph;
        this.code = code;
        this.locals = locals;
        this.stack = stack;
        this.block = graph.entry();
    }

    void continueIn(Block next, Locals.Bindings variables) {
        block = next;
        state = variables;
    }

    void parse(int at) {
        int opcode = code.opcodes[at];
        int operand = code.operands[at];
        switch (opcode) {
            case NOP -> {}
            case ACONST_NULL -> stack.push(graph.constant(ValueKind.OBJECT, 0));
            case SIPUSH, LDC, LCONST_0, LCONST_1, FCONST_0, FCONST_1, FCONST_2, DCONST_0, DCONST_1 ->
                stack.push(constant(at));
            case ILOAD, LLOAD, FLOAD, DLOAD, ALOAD -> stack.push(read(operand, ValueKind.ofOpcode(opcode - ILOAD)));
            case ISTORE, LSTORE, FSTORE, DSTORE, ASTORE -> write(at, stack.pop(ValueKind.ofOpcode(opcode - ISTORE)));
            case IINC -> {
                Node step = graph.constant(ValueKind.INT, (Integer) code.reference(at));
                write(at, block.add(graph.arithmetic(IADD, ValueKind.INT, read(operand, ValueKind.INT), step)));
            }
            case IALOAD, LALOAD, FALOAD, DALOAD, AALOAD, BALOAD, CALOAD, SALOAD ->
                load(ELEMENTS.charAt(opcode - IALOAD));
            case IASTORE, LASTORE, FASTORE, DASTORE, AASTORE, BASTORE, CASTORE, SASTORE ->
                store(ELEMENTS.charAt(opcode - IASTORE));
            case POP, POP2, DUP, DUP_X1, DUP_X2, DUP2, DUP2_X1, DUP2_X2, SWAP -> stack.shuffle(opcode);
            case GETSTATIC, GETFIELD -> get(code.field(at));
            case PUTSTATIC, PUTFIELD -> put(code.field(at));
            case INVOKESTATIC, INVOKESPECIAL -> {
                Routine routine = code.callee(at);
                call(Op.CALL, routine, routine, operand == Bytecode.ON_INTERFACE ? routine.owner() : null);
            }
            case INVOKEVIRTUAL -> {
                VirtualTargets site = code.targets(at);
                call(Op.VIRTUAL_CALL, site.resolved(), site, site.receiver().isInterface() ? site.receiver() : null);
            }
            case NEW -> {
                JavaType type = code.type(at);
                initialize(type);
                push(graph.node(Op.NEW, ValueKind.OBJECT).with(type).ofExactType(type));
            }
            case MULTIANEWARRAY -> {
                JavaType type = code.type(at);
                push(graph.node(Op.NEW_ARRAY, ValueKind.OBJECT, stack.pop("I".repeat(operand)))
                        .with(type)
                        .ofExactType(type));
            }
            case ARRAYLENGTH -> push(graph.node(Op.ARRAY_LENGTH, ValueKind.INT, nonNull(stack.pop(ValueKind.OBJECT))));
            case CHECKCAST -> {
                Node object = stack.peek(ValueKind.OBJECT);
                assignments.recordCast(object);
                block.add(graph.effect(Op.CAST_CHECK, object).with(code.reference(at)));
            }
            case INSTANCEOF ->
                push(graph.node(Op.INSTANCE_OF, ValueKind.INT, stack.pop(ValueKind.OBJECT))
                        .with(code.reference(at)));
            case MONITORENTER -> block.add(graph.effect(Op.MONITOR_ENTER, nonNull(stack.pop(ValueKind.OBJECT))));
            case MONITOREXIT -> block.add(graph.effect(Op.MONITOR_EXIT, stack.pop(ValueKind.OBJECT)));
            case Bytecode.HOLD -> block.add(graph.effect(Op.HOLD, nonNull(stack.pop(ValueKind.OBJECT))));
            case Bytecode.RELEASE -> block.add(graph.effect(Op.RELEASE, stack.pop(ValueKind.OBJECT)));
            case Bytecode.USE_NULL -> {
                stack.pop(ValueKind.OBJECT);
                nonNull(graph.constant(ValueKind.OBJECT, 0));
            }
            case Bytecode.FILL_ARRAY ->
                block.add(graph.effect(Op.ARRAY_FILL, stack.peek(ValueKind.OBJECT))
                        .withNumber(operand)
                        .with(code.reference(at)));
            case Bytecode.CLONE_ARRAY -> {
                Node array = nonNull(stack.pop(ValueKind.OBJECT));
                push(graph.node(Op.CLONE_ARRAY, ValueKind.OBJECT, array)
                        .ofType(array.type())
                        .neverNull());
                assignments.recordDerived(stack.peek(ValueKind.OBJECT), array);
            }
            case Bytecode.FAIL_UNLESS_NULL -> {
                block.add(graph.effect(Op.FAIL_UNLESS_NULL, stack.pop(ValueKind.OBJECT))
                        .with(code.reference(at)));
                stack.push(graph.constant(operand == INSTANCEOF ? ValueKind.INT : ValueKind.OBJECT, 0));
            }
            default -> arithmetic(opcode);
        }
    }

    private void push(Node value) {
        stack.push(block.add(value));
    }

    private Node read(int slot, ValueKind kind) {
        return locals.read(Objects.requireNonNull(state), slot, kind, block);
    }

    private void write(int at, Node value) {
        locals.write(Objects.requireNonNull(state), code.operands[at], value, block);
        if (code.parameterNames != null) {
            show((String) code.names[at], value, block);
        }
    }

    /** Copies a local variable's value to where a debugger finds it under its name. */
    void show(@Nullable String name, Node value, Block in) {
        if (name != null) {
            Variable variable =
                    shown.computeIfAbsent(name + " " + value.kind(), key -> graph.namedVariable(value.kind(), name));
            in.add(graph.effect(Op.SET_VARIABLE, value).with(variable));
        }
    }

    private Node constant(int at) {
        ValueKind kind = PushedNumbers.kind(code, at);
        if (kind != null) {
            return graph.constant(kind, PushedNumbers.bits(code, at));
        }
        return literal(code.reference(at));
    }

    Node literal(Object reference) {
        JavaType type = reference instanceof StaticObject object
                ? object.type()
                : reference instanceof String ? world.string() : world.classClass();
        return graph.node(Op.LITERAL, ValueKind.OBJECT).with(reference).ofExactType(type);
    }

    private void arithmetic(int opcode) {
        if (opcode >= I2L && opcode <= I2S) {
            push(graph.arithmetic(
                    opcode,
                    ValueKind.of(CONVERSIONS.charAt(opcode - I2L)),
                    stack.pop(ValueKind.of(CONVERTED.charAt(opcode - I2L)))));
            return;
        }
        ValueKind kind = operandKind(opcode);
        Node last = stack.pop(opcode >= ISHL && opcode <= LUSHR ? ValueKind.INT : kind);
        Node[] operands = opcode >= INEG && opcode <= DNEG ? new Node[] {last} : new Node[] {stack.pop(kind), last};
        if (opcode == IDIV || opcode == LDIV || opcode == IREM || opcode == LREM) {
            block.add(graph.effect(Op.ZERO_CHECK, operands[1]));
        }
        push(graph.arithmetic(opcode, opcode >= LCMP ? ValueKind.INT : kind, operands));
    }

    /** Sums and their kin come for all four kinds in turn, bit operations for two, and comparisons in pairs. */
    private static ValueKind operandKind(int opcode) {
        if (opcode >= LCMP) {
            return ValueKind.ofOpcode((opcode - LCMP + 3) / 2);
        }
        return ValueKind.ofOpcode((opcode - IADD) % (opcode < ISHL ? 4 : 2));
    }

    /** Takes the value that was popped last. */
    Node nonNull(Node object) {
        if (!object.isNonNull()) {
            block.add(graph.effect(Op.NULL_CHECK, object).with(stack.useOfPopped()));
        }
        return object;
    }

    private void initialize(JavaType type) {
        if (world.initialization().isNeeded(type)) {
            block.add(graph.effect(Op.INITIALIZE).with(type));
        }
    }

    private void load(char element) {
        Node index = stack.pop(ValueKind.INT);
        Node array = nonNull(stack.pop(ValueKind.OBJECT));
        block.add(graph.effect(Op.BOUNDS_CHECK, array, index));
        JavaType type = array.type();
        JavaType component = type == null ? null : type.component();
        push(graph.node(Op.ARRAY_LOAD, ValueKind.of(element), array, index)
                .withNumber(element)
                .ofType(component != null && World.isVerified(component) ? component : null));
        assignments.recordDerived(stack.peek(ValueKind.of(element)), array);
    }

    private void store(char element) {
        Node value = stack.pop(ValueKind.of(element));
        Node index = stack.pop(ValueKind.INT);
        Node array = nonNull(stack.pop(ValueKind.OBJECT));
        block.add(graph.effect(Op.BOUNDS_CHECK, array, index));
        JavaType type = array.type();
        if (element == 'L') {
            block.add(graph.effect(Op.STORE_CHECK, array, value));
        } else if (element == 'B' && type != null && type.name().equals("[Z")) {
            value = narrow(value, 'Z');
        } else if (element == 'B' && type != world.byteArray() && !Narrowing.fits(value, 'Z')) {
            value = block.add(graph.node(Op.BYTE_OR_BIT, ValueKind.INT, array, value));
        }
        block.add(graph.effect(Op.ARRAY_STORE, array, index, value).withNumber(element));
    }

    private void get(Field field) {
        ValueKind kind = ValueKind.of(field.storage());
        if (field.isStatic()) {
            initialize(field.owner());
        }
        if (world.isConstant(field)) {
            StaticValue known = world.start().valueOf(field);
            stack.push(known.reference() == null ? graph.constant(kind, known.bits()) : literal(known.reference()));
            return;
        }
        Node value =
                field.isStatic() ? graph.node(Op.GET_FIELD, kind) : graph.node(Op.GET_FIELD, kind, popHolder(field));
        JavaType only = world.usage().onlyClasses().get(field);
        push(
                only == null
                        ? value.with(field).ofType(field.type())
                        : value.with(field).ofExactTypeOrNull(only));
    }

    private Node popHolder(Field field) {
        Node object = stack.pop(ValueKind.OBJECT);
        assignments.check(object, field.owner(), block);
        return nonNull(object);
    }

    private void put(Field field) {
        Node value = stack.pop(ValueKind.of(field.storage()));
        // A static field that native code shares is an int in C, so the store itself would not cut the value down.
        value = field.storage() == 'Z' || field.isStatic() ? narrow(value, field.storage()) : value;
        if (field.isStatic()) {
            initialize(field.owner());
        }
        Node store = field.isStatic()
                ? graph.effect(Op.PUT_FIELD, value)
                : graph.effect(Op.PUT_FIELD, popHolder(field), value);
        assignments.check(value, field.type(), block);
        if (!field.isDropped()) {
            block.add(store.with(field));
        }
    }

    private void call(Op op, Routine routine, Object operand, @Nullable JavaType namedInterface) {
        Node[] arguments = stack.pop(routine.parameters());
        for (int i = 0; i < arguments.length; i++) {
            assignments.check(arguments[i], routine.parameterType(i), block);
        }
        if (routine.method().isStatic()) {
            // The runtime's C uses no static field of the class.
            if (!routine.isRuntimeNative()) {
                initialize(routine.owner());
            }
        } else {
            nonNull(arguments[0]);
        }
        if (namedInterface != null) {
            block.add(graph.effect(Op.INTERFACE_CHECK, arguments[0]).with(namedInterface));
            if (namedInterface.isUninhabited()) {
                // No receiver passes the check, so there is no call.
                if (routine.result() != 'V') {
                    stack.push(graph.constant(ValueKind.of(routine.result()), 0));
                }
                return;
            }
        }
        Routine calledBy = routine.isCallerSensitive() ? world.liveMethod(World.VM, "calledBy") : null;
        if (calledBy != null) {
            block.add(graph.effect(Op.CALL, literal(code.routine.owner())).with(calledBy));
        }
        Node call = block.add(graph.node(op, ValueKind.of(routine.result()), arguments))
                .with(operand)
                .ofType(routine.resultType());
        if (call.kind() != ValueKind.VOID) {
            stack.push(call);
        }
        if (routine.owner() == world.object()
                && routine.method().name().equals("<init>")
                && code.routine.method().name().equals("<init>")
                && world.hasFinalizableInstance(code.routine.owner())) {
            block.add(graph.effect(Op.CALL, arguments[0])
                    .with(requireNonNull(world.liveMethod(World.VM, "constructed"))));
        }
    }

    /** Cuts an int down to the type with this descriptor character, as a return or a store does. */
    Node narrow(Node value, char type) {
        if (Narrowing.fits(value, type)) {
            return value;
        }
        return block.add(
                type == 'Z'
                        ? graph.arithmetic(IAND, ValueKind.INT, value, graph.constant(ValueKind.INT, 1))
                        : graph.arithmetic(Narrowing.opcode(type), ValueKind.INT, value));
    }
}
