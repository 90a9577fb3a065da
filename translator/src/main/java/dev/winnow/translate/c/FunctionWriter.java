package dev.winnow.translate.c;

import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Catch;
import dev.winnow.translate.ir.FastLoop;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.ir.Position;
import dev.winnow.translate.ir.Region;
import dev.winnow.translate.ir.SwitchTable;
import dev.winnow.translate.ir.Variable;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.World;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a method's graph as a C function: its frame, its handlers and its control flow. */
public final class FunctionWriter {
    /** A method with more allocations than this builds some structure once, rather than being called often. */
    private static final int MAX_INLINE_ALLOCATIONS = 6;

    private final Symbols symbols;
    private final Routine routine;
    private final Graph graph;
    private final Survey survey;
    private final Fragment out;
    private final ValueWriter values;
    private final Sites sites;
    private final SourceLines lines;
    private final VariableNames variableNames;
    private final StatementWriter statements;

    /** Where the handlers are set up. */
    private final Block handlerSetup;

    /** By block: the fast loop that it is part of. */
    private final @Nullable FastLoop[] loops;

    /** Set while a loop's fast version is being written. Its labels start with F, and that of its test with T. */
    private @Nullable FastLoopWriter fast;

    private FunctionWriter(World world, Symbols symbols, Routine routine, Graph graph, boolean debug) {
        this.symbols = symbols;
        this.routine = routine;
        this.graph = graph;
        survey = new Survey(routine, graph);
        out = new Fragment(128 + graph.nodeCount() * 16);
        values = new ValueWriter(symbols, out, graph);
        boolean allocatesInline = survey.allocations <= MAX_INLINE_ALLOCATIONS && !routine.isInitializer();
        Position entry = Objects.requireNonNull(graph.entry().exit().position());
        sites = new Sites(entry);
        lines = new SourceLines(out, routine, entry.line(), debug);
        variableNames = new VariableNames(graph);
        statements = new StatementWriter(world, symbols, out, values, sites, lines, variableNames, allocatesInline);
        // A handler remembers the holds that were taken before it, so they must not end while it is set up.
        handlerSetup = graph.catches().isEmpty() || survey.holdsInBody ? graph.entry() : HandlerPlacement.find(graph);
        loops = new FastLoop[graph.blocks().size()];
        for (FastLoop loop : graph.fastLoops()) {
            for (Block block : loop.blocks()) {
                loops[block.index()] = loop;
            }
        }
    }

    /** @param debug whether each statement gets a line of its own */
    public static CFunction write(World world, Symbols symbols, Routine routine, Graph graph, boolean debug) {
        FunctionWriter writer = new FunctionWriter(world, symbols, routine, graph, debug);
        boolean large = LargeFunctions.isLarge(graph, writer.survey);
        writer.writeHead(large);
        writer.writeFrame();
        for (Block block : graph.blocks()) {
            writer.writeBlock(block);
        }
        for (FastLoop loop : graph.fastLoops()) {
            writer.writeFastVersion(loop);
        }
        writer.out.add("\n}\n");
        if (large) {
            LargeFunctions.writeCaller(writer.out, routine, symbols.function(routine), writer.survey);
        }
        return new CFunction(writer.out.trim(), writer.sites.all(), large);
    }

    private void writeHead(boolean large) {
        if (large) {
            LargeFunctions.openBody(out, routine, symbols.function(routine), graph, survey);
        } else {
            Accesses.openFunction(out, routine, symbols.function(routine));
        }
        out.dropNewline();
    }

    private void writeFrame() {
        lines.begin(null);
        if (survey.callsJava) {
            out.add("WN_CHECK_STACK(").add(TraceSite.ENTRY).add(");");
        }
        if (survey.holds > 0) {
            out.add("struct winnow_hold holds[").add(survey.holds).add("];");
        }
        for (Variable variable : graph.variables()) {
            if (survey.usedVariables[variable.id()]) {
                lines.begin(null);
                out.add(CText.type(variable.kind())).add(variable.isVolatile() ? " volatile " : " ");
                out.add(variableNames.of(variable));
                out.add(survey.readVariables[variable.id()] ? "=0;" : " __attribute__((unused))=0;");
            }
        }
        for (Block block : graph.blocks()) {
            for (Node phi : block.phis()) {
                lines.begin(null);
                values.declare(phi);
                out.add(";");
            }
        }
    }

    private void writeFastVersion(FastLoop loop) {
        fast = new FastLoopWriter(symbols, out, values, statements, loop);
        lines.begin(loop.header().exit().position());
        out.add('T').add(loop.header().index()).add(":;");
        fast.writeTest();
        for (Block block : loop.blocks()) {
            writeBlock(block);
        }
    }

    private void writeBlock(Block block) {
        if (fast != null || needsLabel(block)) {
            lines.begin((block.nodes().isEmpty() ? block.exit() : block.nodes().get(0)).position());
            out.add(fast != null ? 'F' : 'L').add(block.index()).add(":;");
        }
        if (block == handlerSetup && block != graph.entry()) {
            out.add("winnow_push_handler(t,&handler);");
            writeHandlers();
        }
        Region region = block.surroundings().region();
        if (!graph.catches().isEmpty() && changesRegion(block)) {
            out.add("region=").add(region == null ? 0 : region.number()).add(";");
        }

        boolean unchecked = !survey.callsJava && Survey.endsInThrow(block);
        for (Node node : block.nodes()) {
            if (unchecked && Survey.isJavaCall(node)) {
                out.add("WN_CHECK_STACK(").add(sites.of(node)).add(");");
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
        boolean isSilent = (exit.op() == Op.GOTO
                        || exit.op() == Op.ENTER && graph.catches().isEmpty())
                && block.successor(0).phis().isEmpty()
                && fallsInto(block, block.successor(0));
        if (!isSilent) {
            lines.begin(exit.position());
        }
        switch (exit.op()) {
            case ENTER -> {
                if (block != handlerSetup) {
                    out.add("volatile int region=0;WN_LATE_HANDLER(t,handler);");
                } else if (!graph.catches().isEmpty()) {
                    out.add("volatile int region=0;WINNOW_HANDLER(t,handler);");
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
                out.add(";");
            }
            case THROW -> {
                values.writeCall(throwsByJump(block) ? "t->exception=(" : "winnow_throw(t,", exit);
                out.add(throwsByJump(block) ? ";goto caught;" : ";");
            }
            default -> {
                Accesses.fail(out, exit.failure(), sites.of(exit));
                out.add(";");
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
        out.add("if(WINNOW_CAUGHT(handler)){");
        out.add(jumpedTo ? "caught:;int from=region;" : "int from=region;");
        for (Catch clause : graph.catches()) {
            lines.begin(null);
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
            out.add(")goto L").add(clause.handler().index()).add(";");
        }
        out.add("winnow_rethrow(t);}");
    }

    private void writeIf(Block block, Node test) {
        boolean negated = fallsInto(block, block.successor(0));
        Block target = block.successor(negated ? 1 : 0);
        out.add(negated ? "if(!(" : "if(");
        values.write(test.input(0));
        out.add(test.relation().operator());
        values.write(test.input(1));
        out.add(negated ? "))" : ")");
        out.add(startAlike(block) ? "{WN_APART;" : "{");
        writeEdge(block, target);
        out.add('}');
        writeEdge(block, block.successor(negated ? 0 : 1));
    }

    private static boolean startAlike(Block branch) {
        Routine first = firstCallee(branch.successor(0));
        return first != null && first == firstCallee(branch.successor(1));
    }

    private static @Nullable Routine firstCallee(Block block) {
        for (Node node : block.nodes()) {
            if (node.isCall()) {
                return node.op() == Op.CALL ? node.routine() : node.targets().resolved();
            }
        }
        return null;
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
        out.add("){");
        for (int i = 0; i < cases.length; i++) {
            lines.begin(null);
            out.add(cases[i].toString()).add(i == 0 && cases.length > 1 && startAlike(block) ? "WN_APART;" : "");
            writeEdge(block, block.successor(i));
        }
        out.add("}");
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
            out.add("goto ").add(version).add(to.index()).add(";");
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
        out.add(overlap ? "}" : "");
    }
}
