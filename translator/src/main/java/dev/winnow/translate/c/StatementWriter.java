package dev.winnow.translate.c;

import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.StaticObject;
import dev.winnow.translate.world.World;

/** Writes the nodes of a block, one statement each. */
final class StatementWriter {
    private final World world;
    private final Symbols symbols;
    private final Fragment out;
    private final ValueWriter values;
    private final Sites sites;
    private final SourceLines lines;
    private final VariableNames variables;
    private final boolean allocatesInline;
    private int holdCount;

    /** @param allocatesInline whether to spend code on fast allocation outside loops too */
    StatementWriter(
            World world,
            Symbols symbols,
            Fragment out,
            ValueWriter values,
            Sites sites,
            SourceLines lines,
            VariableNames variables,
            boolean allocatesInline) {
        this.sites = sites;
        this.lines = lines;
        this.variables = variables;
        this.world = world;
        this.symbols = symbols;
        this.out = out;
        this.values = values;
        this.allocatesInline = allocatesInline;
    }

    void write(Node node, Block block) {
        if (values.defer(node, block)) {
            return;
        }
        begin(node);
        Routine callee = !node.isCall()
                ? null
                : node.op() == Op.CALL ? node.routine() : node.targets().resolved();
        if (callee != null
                && (callee.waitsOrCollects() || world.usage().collectors().contains(callee))) {
            out.add("winnow_wipe_unused_stack();");
        }
        if (values.isUsed(node)) {
            values.declare(node);
            out.add('=');
        }
        if (ValueWriter.isComputation(node)) {
            values.compute(node);
        } else {
            writeOperation(node, block);
        }
        out.add(';');
        if (isPlainCall(node, block)) {
            out.add("WN_SITE(").add(sites.of(node)).add(");");
        }
    }

    void begin(Node node) {
        lines.begin(node.position());
    }

    /** Whether the statement ends in a call during which a stack trace can be taken. Checks mark their own calls. */
    private boolean isPlainCall(Node node, Block block) {
        return switch (node.op()) {
            case VIRTUAL_CALL, NEW_ARRAY, CLONE_ARRAY, MONITOR_EXIT -> true;
            case NEW -> !isInline(block.surroundings());
            case CALL -> !node.routine().isRuntimeNative() || !isInlineNative(node.routine());
            default -> false;
        };
    }

    /** Those of {@code winnow_unsafe.h}. */
    private static boolean isInlineNative(Routine routine) {
        return routine.owner().name().startsWith("jdk/internal/")
                || routine.shortName().equals("Vm.calledBy");
    }

    /** Writes {@code macro(inputs, site)}; the text includes the opening bracket. */
    private void writeCheck(String opening, Node check) {
        out.add(opening);
        values.write(check.input(0));
        values.writeInputs(check, 1);
        endCheck(check);
    }

    private void endCheck(Node check) {
        out.add(',').add(sites.of(check)).add(')');
    }

    private void writeOperation(Node node, Block block) {
        switch (node.op()) {
            case CAUGHT -> out.add("t->exception");
            case GET_VARIABLE -> out.add(variables.of(node.variable()));
            case SET_VARIABLE -> {
                out.add(variables.of(node.variable())).add('=');
                values.write(node.input(0));
            }
            case GET_FIELD -> Accesses.load(out, symbols, node.field(), input(node, 0));
            case PUT_FIELD -> {
                int value = node.inputCount() - 1;
                boolean inHeap = !node.input(value).isLiteral();
                Accesses.store(out, symbols, node.field(), input(node, 0), input(node, value), inHeap);
            }
            case ARRAY_LOAD -> writeElement(node);
            case ARRAY_STORE -> writeArrayStore(node);
            case ARRAY_FILL -> writeFill(node);
            case NEW -> writeNew(node, block.surroundings());
            case NEW_ARRAY -> writeNewArray(node);
            case CLONE_ARRAY -> values.writeCall("winnow_clone(t,", node);
            case PUBLISH -> out.add("winnow_publish()");
            case KEEP_ALIVE -> values.writeCall("WN_KEEP_ALIVE(", node);
            case NULL_CHECK -> writeCheck("WN_NONNULL(", node);
            case BOUNDS_CHECK -> writeBoundsCheck(node);
            case STORE_CHECK -> writeCheck("WN_STORABLE(", node);
            case ZERO_CHECK -> writeCheck("WN_NONZERO(", node);
            case CAST_CHECK -> writeCast(node, node.input(0), node.namedType());
            case INTERFACE_CHECK -> writeInterfaceCheck(node, node.input(0), node.namedType());
            case FAIL_UNLESS_NULL -> {
                values.writeCall("{if(", node);
                Accesses.fail(out, node.failure(), sites.of(node));
                out.add(";}");
            }
            case INITIALIZE -> {
                out.add("WN_INITIALIZE(").add(symbols.type(node.namedType()));
                endCheck(node);
            }
            case CALL -> {
                out.add(symbols.function(node.routine()));
                writeArguments(node);
            }
            case VIRTUAL_CALL -> {
                Accesses.dispatch(out, symbols, node.targets(), input(node, 0));
                writeArguments(node);
            }
            case MONITOR_ENTER -> values.writeCall("winnow_monitor_enter(t,", node);
            case MONITOR_EXIT -> values.writeCall("winnow_monitor_exit(t,", node);
            case HOLD -> values.writeCall("winnow_hold(t,&holds[" + holdCount++ + "],", node);
            case RELEASE -> out.add("winnow_release(t)");
            default -> throw new IllegalStateException(node.op() + " is no statement");
        }
    }

    private void writeArguments(Node call) {
        out.add("(t");
        values.writeInputs(call, 0);
        out.add(')');
    }

    private void writeBoundsCheck(Node check) {
        Node array = check.input(0);
        StaticObject known = array.staticArray();
        if (known != null) {
            out.add("WN_BOUNDS_OF(");
            values.write(array);
            values.writeInputs(check, 1);
            out.add(',').add(known.length()).add('u');
            endCheck(check);
        } else {
            writeCheck("WN_BOUNDS(", check);
        }
    }

    private void writeElement(Node access) {
        out.add("WN_AT(").add(access.element()).add(',');
        values.write(access.input(0));
        out.add(',');
        values.write(access.input(1));
        out.add(')');
    }

    private void writeArrayStore(Node store) {
        Node value = store.input(2);
        if (value.kind() == ValueKind.OBJECT) {
            values.writeCall(value.isLiteral() ? "WN_SET_STATIC_AT(" : "WN_SET_AT(", store);
        } else {
            writeElement(store);
            out.add('=');
            values.write(value);
        }
    }

    private void writeFill(Node fill) {
        char element = fill.element();
        out.add("WN_FILL(").add(CText.storageType(element)).add(',');
        values.write(fill.input(0));
        for (long bits : fill.elements()) {
            out.add(',').add(CText.constant(ValueKind.of(element), bits));
        }
        out.add(')');
    }

    private boolean isInline(Block.Surroundings place) {
        return !place.cold() && (place.inLoop() || allocatesInline);
    }

    private void writeNew(Node creation, Block.Surroundings place) {
        JavaType type = creation.namedType();
        if (isInline(place)) {
            out.add("WN_NEW(")
                    .add(symbols.type(type))
                    .add(',')
                    .add(world.layout(type.info()).size());
            endCheck(creation);
        } else {
            out.add("winnow_new_object(t,&").add(symbols.type(type)).add(')');
        }
    }

    private void writeNewArray(Node creation) {
        boolean multiple = creation.inputCount() > 1;
        out.add(multiple ? "winnow_new_multi_array(t,&" : "winnow_new_array(t,&");
        out.add(symbols.type(creation.namedType())).add(',');
        if (multiple) {
            out.add(creation.inputCount()).add(",(const int[]){");
        }
        values.write(creation.input(0));
        values.writeInputs(creation, 1);
        out.add(multiple ? "})" : ")");
    }

    private void writeCast(Node check, Node object, JavaType type) {
        out.add("WN_CAST(");
        values.write(object);
        out.add(',').add(ValueWriter.testMacro(type));
        values.write(object);
        values.endTest(type);
        out.add(',').add(symbols.type(type));
        endCheck(check);
    }

    private void writeInterfaceCheck(Node check, Node receiver, JavaType type) {
        if (type.isUninhabited()) {
            writeCheck("WN_NO_RECEIVER(", check);
            return;
        }
        JavaType only = type.onlyClass();
        out.add(only == null ? "WN_RECEIVER(" : "WN_ONLY_RECEIVER(");
        values.write(receiver);
        out.add(',').add(symbols.type(only == null ? type : only));
        endCheck(check);
    }

    /** Writes an input when its turn comes. */
    private Runnable input(Node user, int index) {
        return () -> values.write(user.input(index));
    }
}
