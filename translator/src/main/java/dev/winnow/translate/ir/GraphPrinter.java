package dev.winnow.translate.ir;

import static java.util.stream.Collectors.joining;

import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.StaticObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * A graph as text. Values and blocks are numbered as they are first printed, so one printer calls each by the same name
 * in the listings before and after a pass.
 */
public final class GraphPrinter {
    /** The JVM's opcodes from {@code IADD} on. */
    private static final List<String> MNEMONICS = List.of(("iadd ladd fadd dadd isub lsub fsub dsub imul lmul fmul dmul"
                    + " idiv ldiv fdiv ddiv irem lrem frem drem ineg lneg fneg dneg ishl lshl ishr lshr iushr lushr"
                    + " iand land ior lor ixor lxor iinc i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l d2f i2b i2c i2s"
                    + " lcmp fcmpl fcmpg dcmpl dcmpg")
            .split(" "));

    private final Map<Node, String> values = new HashMap<>();
    private final Map<Block, String> blocks = new HashMap<>();

    /** The graph has to be in order. */
    public String print(Graph graph) {
        for (Block block : graph.blocks()) {
            name(block);
            block.phis().forEach(this::name);
            block.nodes().stream().filter(node -> node.kind() != ValueKind.VOID).forEach(this::name);
        }
        List<String> lines = new ArrayList<>();
        for (Block block : graph.blocks()) {
            lines.add(heading(block));
            block.phis().forEach(phi -> lines.add("  " + statement(phi)));
            block.nodes().forEach(node -> lines.add("  " + statement(node)));
            lines.add("  " + exit(block));
        }
        for (Catch entry : graph.catches()) {
            lines.add("catch " + text(entry.type(), "any") + " from regions " + entry.first() + " to " + entry.last()
                    + " at " + name(entry.handler()));
        }
        for (FastLoop loop : graph.fastLoops()) {
            lines.add("fast loop " + names(loop.blocks()) + " while " + name(loop.counter())
                    + (loop.inclusive() ? " <= " : " < ") + name(loop.limit()) + " step " + name(loop.step()));
            loop.invariants().forEach(node -> lines.add("  once " + statement(node)));
            loop.ranges().keySet().forEach(node -> lines.add("  in range " + statement(node)));
        }
        return String.join("\n", lines) + "\n";
    }

    private String heading(Block block) {
        Block.Surroundings place = block.surroundings();
        Region region = place.region();
        return name(block) + ":"
                + (block.predecessors().isEmpty() ? "" : " from " + names(block.predecessors()))
                + (place.inLoop() ? " (in loop)" : "")
                + (place.cold() ? " (cold)" : "")
                + (region == null ? "" : " (region " + region.number() + ")");
    }

    private String exit(Block block) {
        Node exit = block.exit();
        List<Block> targets = block.successors();
        if (exit.op() == Op.IF) {
            return "if " + name(exit.input(0)) + " " + exit.relation().operator() + " " + name(exit.input(1)) + " then "
                    + name(targets.get(0)) + " else " + name(targets.get(1));
        }
        if (exit.op() == Op.SWITCH) {
            SwitchTable table = exit.table();
            String cases = IntStream.range(0, table.keys().length)
                    .mapToObj(i -> " case " + table.keys()[i] + " " + name(targets.get(table.targets()[i])))
                    .collect(joining());
            return statement(exit) + cases + " else " + name(targets.get(table.otherwise()));
        }
        return (statement(exit) + " " + names(targets)).strip();
    }

    /** What the node defines, what it does, its inputs, and what is known of its value. */
    String statement(Node node) {
        String inputs = Arrays.stream(node.copyInputs()).map(this::name).collect(joining(", "));
        String operation = ((verb(node) + " " + operand(node)).strip() + " " + inputs).strip();
        return node.kind() == ValueKind.VOID ? operation : name(node) + " = " + operation + " : " + type(node);
    }

    private static String verb(Node node) {
        return node.op() == Op.ARITHMETIC ? MNEMONICS.get(node.opcode() - Opcodes.IADD) : lowerCase(node.op());
    }

    private static String operand(Node node) {
        return switch (node.op()) {
            case ARRAY_LOAD, ARRAY_STORE -> String.valueOf(node.element());
            case ARRAY_FILL -> node.element() + " " + Arrays.toString(node.elements());
            case GET_FIELD, PUT_FIELD -> node.field().info().toString();
            case GET_VARIABLE, SET_VARIABLE ->
                (node.variable().isVolatile() ? "volatile x" : "x")
                        + node.variable().id();
            case VIRTUAL_CALL -> node.targets().resolved().toString();
            case FAIL, FAIL_UNLESS_NULL ->
                node.failure().cause() + " " + quoted(node.failure().message());
            case SWITCH -> "";
            case NULL_CHECK -> "";
            default -> text(node.operand(), "");
        };
    }

    private static String type(Node value) {
        return (value.isNonNull() ? "non-null " : "")
                + (value.isExact() ? "exact " : "")
                + text(value.type(), lowerCase(value.kind()));
    }

    private String name(Node value) {
        return switch (value.op()) {
            case CONSTANT -> constant(value);
            case LITERAL -> literal(value.literal());
            case PARAMETER -> "a" + value.number();
            default -> values.computeIfAbsent(value, unnamed -> "v" + values.size());
        };
    }

    private static String constant(Node value) {
        return switch (value.kind()) {
            case LONG -> value.number() + "L";
            case FLOAT -> Float.intBitsToFloat((int) value.number()) + "f";
            case DOUBLE -> Double.toString(Double.longBitsToDouble(value.number()));
            case OBJECT -> "null";
            default -> Long.toString(value.number());
        };
    }

    private static String literal(Object reference) {
        if (reference instanceof StaticObject object) {
            return "<" + text(object.type(), "") + " at word " + object.place() + " of "
                    + object.image().owner() + ">";
        }
        return reference instanceof String text ? quoted(text) : text(reference, "") + ".class";
    }

    private static String text(@Nullable Object thing, String ifNull) {
        return thing instanceof JavaType type
                ? Type.getObjectType(type.name()).getClassName()
                : Objects.toString(thing, ifNull);
    }

    /** On one line, whatever it holds. */
    private static String quoted(String text) {
        return text.chars()
                .mapToObj(c -> c < ' ' || c > '~' || c == '"' || c == '\\'
                        ? String.format("\\u%04x", c)
                        : Character.toString(c))
                .collect(joining("", "\"", "\""));
    }

    String name(Block block) {
        return blocks.computeIfAbsent(block, unnamed -> "b" + blocks.size());
    }

    private String names(Collection<Block> several) {
        return several.stream().map(this::name).collect(joining(", "));
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
