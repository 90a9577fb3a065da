package dev.winnow.translate.c;

import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.FastLoop;
import dev.winnow.translate.ir.FastLoop.Offset;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Writes what sets a loop's fast version apart: the test on entry, and the statements that are simpler for it. Both
 * versions use the same variables, so the code after the loop need not know which has run.
 */
final class FastLoopWriter {
    private final Symbols symbols;
    private final Fragment out;
    private final ValueWriter values;
    private final StatementWriter statements;
    private final FastLoop loop;

    FastLoopWriter(Symbols symbols, Fragment out, ValueWriter values, StatementWriter statements, FastLoop loop) {
        this.symbols = symbols;
        this.out = out;
        this.values = values;
        this.statements = statements;
        this.loop = loop;
    }

    /** Falls through if the fast version may run, and otherwise goes to the other. The counter has its first value. */
    void writeTest() {
        for (Block block : loop.blocks()) {
            for (Node node : block.nodes()) {
                if (loop.invariants().contains(node)) {
                    writeInvariant(node, block);
                }
            }
        }
        out.add("if(!WN_COUNTS_UP(");
        writeLast();
        out.add(',');
        values.write(loop.step());
        otherwiseSlow();
        Set<List<Node>> tested = new HashSet<>();
        for (Map.Entry<Node, Offset> range : loop.ranges().entrySet()) {
            if (!tested.add(List.of(range.getKey().input(0), range.getKey().input(1)))) {
                continue;
            }
            out.add("if(!WN_SPANS(");
            values.write(range.getKey().input(0));
            out.add(',');
            writeIndex(range.getValue());
            out.add(',');
            writeLast();
            writeOffset(range.getValue());
            otherwiseSlow();
        }
    }

    private void writeInvariant(Node node, Block block) {
        Op op = node.op();
        if (op == Op.INITIALIZE) {
            out.add("if(!WN_IS_INITIALIZED(").add(symbols.type(node.namedType()));
            otherwiseSlow();
        } else if (op == Op.BOUNDS_CHECK || op == Op.ARRAY_LOAD) {
            out.add("if(!WN_SPANS(");
            values.write(node.input(0));
            values.writeInputs(node, 1);
            values.writeInputs(node, 1);
            otherwiseSlow();
        } else if (op != Op.ARITHMETIC
                && node.inputCount() > 0
                && !node.input(0).isNonNull()) {
            out.add("if(!(");
            values.write(node.input(0));
            otherwiseSlow();
        }
        if (!op.hasEffect()) {
            statements.write(node, block);
        }
    }

    private void otherwiseSlow() {
        out.add("))goto L").add(loop.header().index()).add(";");
    }

    /** The highest value that the counter can have in the body. */
    private void writeLast() {
        out.add("(wn_long)");
        values.write(loop.limit());
        out.add(loop.inclusive() ? "" : "-1");
    }

    /** In 64 bits, which cannot wrap. Where the sum is within an array, Java's 32 bits give the same. */
    private void writeIndex(Offset offset) {
        out.add("(wn_long)");
        values.write(loop.counter());
        writeOffset(offset);
    }

    private void writeOffset(Offset offset) {
        for (Node term : offset.added()) {
            out.add('+');
            values.write(term);
        }
        for (Node term : offset.subtracted()) {
            out.add('-');
            values.write(term);
        }
    }

    void write(Node node, Block block) {
        Offset offset = loop.ranges().get(node);
        if (loop.invariants().contains(node) || offset != null && node.op() == Op.BOUNDS_CHECK) {
            return;
        }
        if (node == loop.increment()) {
            statements.begin(node);
            // It cannot overflow, and saying so lets the compiler count the rounds.
            values.write(node);
            out.add('=');
            values.write(loop.counter());
            out.add('+');
            values.write(loop.step());
            out.add(";");
        } else if (offset == null || node.op() == Op.ARRAY_STORE && node.element() == 'L') {
            statements.write(node, block);
        } else {
            writeAccess(node, offset);
        }
    }

    private void writeAccess(Node access, Offset offset) {
        statements.begin(access);
        if (access.op() == Op.ARRAY_LOAD) {
            values.write(access);
            out.add('=');
        }
        out.add("WN_AT_WIDE(").add(access.element()).add(',');
        values.write(access.input(0));
        out.add(',');
        writeIndex(offset);
        out.add(')');
        if (access.op() == Op.ARRAY_STORE) {
            out.add('=');
            values.write(access.input(2));
        }
        out.add(";");
    }

    /** The compiler may go through an array by an address outside it, which would not keep it alive. */
    void writeLeaving() {
        Set<Node> arrays = new LinkedHashSet<>();
        for (Node access : loop.ranges().keySet()) {
            if (arrays.add(access.input(0))) {
                out.add("WN_KEEP_ALIVE(");
                values.write(access.input(0));
                out.add(");");
            }
        }
    }
}
