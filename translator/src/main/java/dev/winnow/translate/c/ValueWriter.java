package dev.winnow.translate.c;

import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.world.JavaType;

/**
 * Writes the values of one function. Each gets a variable, but for constants and for computations that are written
 * where they are used: those that read nothing that changes and have one user, later in their own block.
 */
final class ValueWriter {
    /** Bounds the nesting of expressions, and with it the recursion here and in the C compiler. */
    private static final int MAX_DEPTH = 5;

    private final Symbols symbols;
    private final Fragment out;
    private final int[] uses;
    private final int[] userBlocks;
    private final int[] numbers;
    private final byte[] depths;
    private int variableCount;

    ValueWriter(Symbols symbols, Fragment out, Graph graph) {
        this.symbols = symbols;
        this.out = out;
        uses = new int[graph.nodeCount()];
        userBlocks = new int[graph.nodeCount()];
        numbers = new int[graph.nodeCount()];
        depths = new byte[graph.nodeCount()];
        for (Block block : graph.blocks()) {
            for (Node phi : block.phis()) {
                countUses(phi, -1);
            }
            for (Node node : block.nodes()) {
                countUses(node, block.index());
            }
            countUses(block.exit(), block.index());
        }
    }

    private void countUses(Node user, int block) {
        for (int i = 0; i < user.inputCount(); i++) {
            int input = user.input(i).id();
            uses[input]++;
            userBlocks[input] = block;
        }
    }

    boolean isUsed(Node value) {
        return uses[value.id()] > 0;
    }

    /** Decides whether a node of the block that is being written waits for its user. */
    boolean defer(Node value, Block block) {
        if (!isComputation(value) || uses[value.id()] != 1 || userBlocks[value.id()] != block.index()) {
            return false;
        }
        int depth = 0;
        for (int i = 0; i < value.inputCount(); i++) {
            depth = Math.max(depth, depths[value.input(i).id()]);
        }
        if (depth < MAX_DEPTH) {
            depths[value.id()] = (byte) (depth + 1);
        }
        return depth < MAX_DEPTH;
    }

    static boolean isComputation(Node value) {
        Op op = value.op();
        return op == Op.ARITHMETIC
                || op == Op.INTRINSIC
                || op == Op.ARRAY_LENGTH
                || op == Op.BYTE_OR_BIT
                || op == Op.INSTANCE_OF
                || op == Op.HAS_CLASS;
    }

    /** Writes the name of the value's variable, the first time with its type. */
    void declare(Node value) {
        if (numbers[value.id()] != 0) {
            out.add('v').add(numbers[value.id()]);
            return;
        }
        numbers[value.id()] = ++variableCount;
        out.add(CText.type(value.kind())).add(" v").add(variableCount);
    }

    /** Writes the value in a form that any operator can take. */
    void write(Node value) {
        switch (value.op()) {
            case CONSTANT -> out.add(CText.constant(value.kind(), value.number()));
            case LITERAL -> StaticData.address(out.add("(wn_ref)"), symbols, value.literal());
            case PARAMETER -> out.add('a').add((int) value.number());
            default -> {
                if (depths[value.id()] > 0) {
                    compute(value);
                } else {
                    out.add('v').add(numbers[value.id()]);
                }
            }
        }
    }

    /** Writes the node's inputs from the given one on, each after a comma. */
    void writeInputs(Node node, int first) {
        for (int i = first; i < node.inputCount(); i++) {
            out.add(',');
            write(node.input(i));
        }
    }

    /** Writes {@code function(inputs)}; the text includes the opening bracket. */
    void writeCall(String opening, Node node) {
        out.add(opening);
        write(node.input(0));
        writeInputs(node, 1);
        out.add(')');
    }

    void compute(Node value) {
        Node first = value.input(0);
        switch (value.op()) {
            case ARITHMETIC -> {
                out.add(Operators.before(value.opcode()));
                write(first);
                if (value.inputCount() > 1) {
                    out.add(Operators.between(value.opcode()));
                    write(value.input(1));
                }
                out.add(')');
            }
            case INTRINSIC -> {
                out.add(value.macro());
                writeCall("(", value);
            }
            case ARRAY_LENGTH -> writeCall("WINNOW_LENGTH(", value);
            case BYTE_OR_BIT -> {
                out.add("((WN_IS(");
                write(first);
                out.add(",class_array1__JAVA_BOOLEAN)?1:-1)&");
                write(value.input(1));
                out.add(')');
            }
            case HAS_CLASS -> writeTest("WN_IS(", first, value.namedType());
            default -> {
                // Without the cast, clang warns where Java joins two tests with & or |.
                out.add("(int)(wn_exists(");
                write(first);
                out.add(")&&");
                out.add(testMacro(value.namedType()));
                write(first);
                endTest(value.namedType());
                out.add(')');
            }
        }
    }

    private void writeTest(String macro, Node object, JavaType type) {
        out.add(macro);
        write(object);
        out.add(',').add(symbols.type(type)).add(')');
    }

    /** The start of the cheapest test of whether an object that is not null has the type. Its object comes next. */
    static String testMacro(JavaType type) {
        if (type.onlyClass() != null) {
            return "WN_IS(";
        }
        return type.isArray() || type.isObject()
                ? "WN_SUBTYPE("
                : type.isInterface() ? "WN_IMPLEMENTS(" : "WN_EXTENDS(";
    }

    void endTest(JavaType type) {
        JavaType only = type.onlyClass();
        out.add(',').add(symbols.type(only != null ? only : type)).add(')');
    }
}
