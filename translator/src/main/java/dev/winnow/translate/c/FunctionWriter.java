package dev.winnow.translate.c;

import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Catch;
import dev.winnow.translate.ir.FastLoop;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.ir.Region;
import dev.winnow.translate.ir.SwitchTable;
import dev.winnow.translate.ir.Variable;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a method's graph as a C function: its frame, its handlers and its control flow. */
public final class FunctionWriter {
    /** A method with more allocations than this builds some structure once, rather than being called often. */
    private static final int MAX_INLINE_ALLOCATIONS = 3;

    private final Symbols symbols;
    private final Routine routine;
    private final Graph graph;
    private final Survey survey;
    private final Fragment out;
    private final ValueWriter values;
    private final StatementWriter statements;

    /** Where the handlers are set up. */
    private final Block handlerSetup;

    /** By block: the fast loop that it is part of. */
    private final @Nullable FastLoop[] loops;

    /** Set while a loop's fast version is being written. Its labels start with F, and that of its test with T. */
    private @Nullable FastLoopWriter fast;

    private FunctionWriter(World world, Symbols symbols, Routine routine, Graph graph) {
        this.symbols = symbols;
        this.routine = routine;
        this.graph = graph;
        survey = new Survey(routine, graph);
        out = new Fragment(128 + graph.nodeCount() * 16);
        values = new ValueWriter(symbols, out, graph);
        boolean allocatesInline = survey.allocations <= MAX_INLINE_ALLOCATIONS && !routine.isInitializer();
        statements = new StatementWriter(world, symbols, out, values, allocatesInline);
        // A handler remembers the holds that were taken before it, so they must not end while it is set up.
        handlerSetup = graph.catches().isEmpty() || survey.holdsInBody ? graph.entry() : HandlerPlacement.find(graph);
        loops = new FastLoop[graph.blocks().size()];
        for (FastLoop loop : graph.fastLoops()) {
            for (Block block : loop.blocks()) {
                loops[block.index()] = loop;
            }
        }
    }

    /** @param debug whether the function records its frame for stack traces */
    public static Fragment write(World world, Symbols symbols, Routine routine, Graph graph, boolean debug) {
        FunctionWriter writer = new FunctionWriter(world, symbols, routine, graph);
        boolean large = LargeFunctions.isLarge(graph, writer.survey);
        writer.writeHead(large, world.usage().rare().contains(routine));
        writer.writeFrame(debug);
        for (Block block : graph.blocks()) {
            writer.writeBlock(block);
        }
        for (FastLoop loop : graph.fastLoops()) {
            writer.writeFastVersion(loop);
        }
        writer.out.add("}\n");
        if (large) {
            LargeFunctions.writeCaller(writer.out, routine, symbols.function(routine), writer.survey);
        }
        return writer.out.trim();
    }

    private void writeHead(boolean large, boolean rare) {
        if (large) {
            LargeFunctions.openBody(out, routine, symbols.function(routine), graph, survey);
            return;
        }
        if (!survey.returns || rare) {
            // Inlining it would gain nothing, and would take it out of the trace of what it throws.
            out.add("__attribute__((noinline)) ");
        }
        Accesses.openFunction(out, routine, symbols.function(routine));
    }

    private void writeFrame(boolean debug) {
        if (survey.callsJava) {
            out.add("WINNOW_CHECK_STACK(t);\n");
        }
        if (debug) {
            out.add("WINNOW_FRAME(t,&").add(symbols.type(routine.owner())).add(',');
            out.add(CText.quoted(routine.method().name())).add(");\n");
        }
        if (survey.holds > 0) {
            out.add("struct winnow_hold holds[").add(survey.holds).add("];\n");
        }
        for (Variable variable : graph.variables()) {
            if (survey.usedVariables[variable.id()]) {
                out.add(CText.type(variable.kind())).add(variable.isVolatile() ? " volatile x" : " x");
                out.add(variable.id())
                        .add(survey.readVariables[variable.id()] ? "=0;\n" : " __attribute__((unused));\n");
            }
        }
        for (Block block : graph.blocks()) {
            for (Node phi : block.phis()) {
                values.declare(phi);
                out.add(";\n");
            }
        }
    }

    private void writeFastVersion(FastLoop loop) {
        fast = new FastLoopWriter(symbols, out, values, statements, loop);
        out.add('T').add(loop.header().index()).add(":;\n");
        fast.writeTest();
        for (Block block : loop.blocks()) {
            writeBlock(block);
        }
    }

    private void writeBlock(Block block) {
        if (fast != null || needsLabel(block)) {
            out.add(fast != null ? 'F' : 'L').add(block.index()).add(":;\n");
        }
        if (block == handlerSetup && block != graph.entry()) {
            out.add("winnow_push_handler(t,&handler);\n");
            writeHandlers();
        }
        Region region = block.surroundings().region();
        if (!graph.catches().isEmpty() && changesRegion(block)) {
            out.add("region=").add(region == null ? 0 : region.number()).add(";\n");
        }

        boolean unchecked = !survey.callsJava && Survey.endsInThrow(block);
        for (Node node : block.nodes()) {
            if (unchecked && Survey.isJavaCall(node)) {
                out.add("WN_CHECK_STACK(t);\n");
                unchecked = false;
            }
            if (fast != null) {
                fast.write(node, block);
            } else {
                statements.write(node, block);
            }
        }
        writeExit(block, block.exit());
    }

    private boolean needsLabel(Block block) {
        List<Block> predecessors = block.predecessors();
        return predecessors.size() > 1 || predecessors.size() == 1 && !fallsInto(predecessors.get(0), block);
    }

    private boolean fallsInto(Block from, Block to) {
        Op exit = from.exit().op();
        return to.index() == from.index() + 1
                && fast == null
                && loops[from.index()] == loops[to.index()]
                && exit != Op.SWITCH
                && (exit != Op.ENTER || to == from.successor(from.successorCount() - 1));
    }

    /** The body starts outside all regions, and a handler with the number of the one that it was thrown from. */
    private static boolean changesRegion(Block block) {
        for (Block predecessor : block.predecessors()) {
            if (predecessor.exit().op() == Op.ENTER
                    ? block != predecessor.successor(predecessor.successorCount() - 1)
                    : predecessor.surroundings().region()
                            != block.surroundings().region()) {
                return true;
            }
        }
        return false;
    }

    private void writeExit(Block block, Node exit) {
        switch (exit.op()) {
            case ENTER -> {
                if (block != handlerSetup) {
                    out.add("volatile int region=0;\nWN_LATE_HANDLER(t,handler);\n");
                } else if (!graph.catches().isEmpty()) {
                    out.add("volatile int region=0;\nWINNOW_HANDLER(t,handler);\n");
                    writeHandlers();
                }
                writeEdge(block, block.successor(block.successorCount() - 1));
            }
            case GOTO -> writeEdge(block, block.successor(0));
            case IF -> writeIf(block, exit);
            case SWITCH -> writeSwitch(block, exit);
            case RETURN -> {
                out.add("return");
                if (exit.inputCount() > 0) {
                    out.add(' ');
                    values.write(exit.input(0));
                }
                out.add(";\n");
            }
            case THROW -> {
                values.writeCall(throwsByJump(block) ? "t->exception=(" : "winnow_throw(t,", exit);
                out.add(throwsByJump(block) ? ";goto caught;\n" : ";\n");
            }
            default -> {
                Accesses.fail(out, exit.failure());
                out.add(";\n");
            }
        }
    }

    /** Only the runtime's throw releases the holds that were taken after the handler was pushed. */
    private boolean throwsByJump(Block block) {
        boolean pushed = handlerSetup == graph.entry() || block.surroundings().region() != null;
        return Survey.endsInThrow(block) && !graph.catches().isEmpty() && pushed && !survey.holdsInBody;
    }

    private void writeHandlers() {
        boolean jumpedTo = false;
        for (Block block : graph.blocks()) {
            jumpedTo |= throwsByJump(block);
        }
        out.add("if(WINNOW_CAUGHT(handler)){\n");
        out.add(jumpedTo ? "caught:;int from=region;\n" : "int from=region;\n");
        for (Catch clause : graph.catches()) {
            if (clause.first() == clause.last()) {
                out.add("if(from==").add(clause.first());
            } else {
                out.add("if(from>=").add(clause.first()).add("&&from<=").add(clause.last());
            }
            JavaType type = clause.type();
            if (type != null) {
                out.add("&&").add(ValueWriter.testMacro(type)).add("t->exception");
                values.endTest(type);
            }
            out.add(")goto L").add(clause.handler().index()).add(";\n");
        }
        out.add("winnow_rethrow(t);\n}\n");
    }

    private void writeIf(Block block, Node test) {
        boolean negated = fallsInto(block, block.successor(0));
        Block target = block.successor(negated ? 1 : 0);
        out.add(negated ? "if(!(" : "if(");
        values.write(test.input(0));
        out.add(test.relation().operator());
        values.write(test.input(1));
        out.add(negated ? "))" : ")");
        if (target.phis().isEmpty() && fast == null) {
            writeEdge(block, target);
        } else {
            out.add('{');
            writeEdge(block, target);
            out.add("}\n");
        }
        writeEdge(block, block.successor(negated ? 0 : 1));
    }

    private void writeSwitch(Block block, Node exit) {
        SwitchTable table = exit.table();
        StringBuilder[] cases = new StringBuilder[block.successorCount()];
        for (int i = 0; i < cases.length; i++) {
            cases[i] = new StringBuilder(i == table.otherwise() ? "default:" : "");
        }
        for (int i = 0; i < table.keys().length; i++) {
            if (table.targets()[i] != table.otherwise()) {
                String key = CText.constant(exit.input(0).kind(), table.keys()[i]);
                cases[table.targets()[i]].append("case ").append(key).append(':');
            }
        }
        values.writeCall("switch(+(", exit);
        out.add("){\n");
        for (int i = 0; i < cases.length; i++) {
            out.add(cases[i].toString());
            writeEdge(block, block.successor(i));
        }
        out.add("}\n");
    }

    private void writeEdge(Block from, Block to) {
        if (!to.phis().isEmpty()) {
            assignPhis(to.phis(), to.predecessors().indexOf(from));
        }
        FastLoop entered = loops[to.index()];
        boolean crosses = entered != loops[from.index()];
        if (fast != null && crosses) {
            fast.writeLeaving();
        }
        if (!fallsInto(from, to)) {
            char version = crosses ? entered != null ? 'T' : 'L' : fast != null ? 'F' : 'L';
            out.add("goto ").add(version).add(to.index()).add(";\n");
        }
    }

    /** All phis take their values at once, so where one's input is another they go through temporaries. */
    private void assignPhis(List<Node> phis, int edge) {
        boolean overlap = false;
        for (int i = 0; i < phis.size() && !overlap; i++) {
            Node input = phis.get(i).input(edge);
            overlap = input.op() == Op.PHI && input != phis.get(i) && phis.contains(input);
        }
        if (overlap) {
            out.add('{');
            for (int i = 0; i < phis.size(); i++) {
                out.add(CText.type(phis.get(i).kind())).add(" p").add(i).add('=');
                values.write(phis.get(i).input(edge));
                out.add(';');
            }
        }
        for (int i = 0; i < phis.size(); i++) {
            Node phi = phis.get(i);
            if (overlap || phi.input(edge) != phi) {
                values.write(phi);
                out.add('=');
                if (overlap) {
                    out.add('p').add(i);
                } else {
                    values.write(phi.input(edge));
                }
                out.add(';');
            }
        }
        out.add(overlap ? "}\n" : "\n");
    }
}
