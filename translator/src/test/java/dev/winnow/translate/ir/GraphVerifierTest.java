package dev.winnow.translate.ir;

import static org.assertj.core.api.Assertions.assertThat;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.INEG;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.Target;
import dev.winnow.endtoend.ProgramToTranslate;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each test breaks the graph of {@code (a < 0 ? -a : a) + 1} as a pass might. */
class GraphVerifierTest {
    private static Routine routine;

    private final Graph graph = new Graph();
    private final Block test = new Block(Block.Surroundings.PLAIN);
    private final Block negative = new Block(Block.Surroundings.PLAIN);
    private final Block join = new Block(Block.Surroundings.PLAIN);
    private final Node parameter = graph.node(Op.PARAMETER, ValueKind.INT);
    private final Node negated = graph.arithmetic(INEG, ValueKind.INT, parameter);
    private final Node phi = graph.node(Op.PHI, ValueKind.INT, parameter, negated);
    private final Node sum = graph.arithmetic(IADD, ValueKind.INT, phi, graph.constant(ValueKind.INT, 1));

    @BeforeAll
    static void findARoutine(@TempDir Path scratch) throws IOException {
        Analysis analysis = ProgramToTranslate.ofMain("""
                        package app;
                        public class Main {
                            static int subject(int a) { return a; }
                            public static void main(String[] args) { subject(1); }
                        }
                        """, scratch).analyse(Target.HOST);
        routine = new World(analysis, Set.of())
                .routine(analysis.graph().find("app/Main").method("subject", "(I)I"));
    }

    @BeforeEach
    void build() {
        graph.entry().end(graph.effect(Op.ENTER), test);
        test.end(
                graph.effect(Op.IF, parameter, graph.constant(ValueKind.INT, 0)).with(Relation.LESS), negative, join);
        negative.add(negated);
        negative.end(graph.jump(), join);
        join.phis().add(phi);
        join.add(sum);
        join.end(graph.effect(Op.RETURN, sum));
        graph.order();
        assertThat(problems()).isEmpty();
    }

    @Test
    void aValueFromOnlyOneBranch() {
        sum.setInputs(negated, parameter);
        assertThat(problems())
                .containsExactly("`v2 = iadd v0, a0 : int` uses a value that is not made on every path to it");
    }

    @Test
    void aPhiWithItsInputsSwapped() {
        phi.setInputs(negated, parameter);
        assertFinds("`v1 = phi v0, a0 : int` uses a value that is not made");
    }

    @Test
    void aUseBeforeItsValue() {
        join.nodes().add(0, graph.effect(Op.ZERO_CHECK, sum));
        assertFinds("`zero_check v2` uses a value that is not made");
    }

    @Test
    void aUseOfARemovedNode() {
        join.takeNodes();
        assertFinds("`return v2` uses a value that is not made");
    }

    @Test
    void aReplacedNodeThatStays() {
        sum.replaceWith(parameter);
        assertFinds("has been replaced, but is still there");
    }

    @Test
    void aNodeInTwoBlocks() {
        join.add(negated);
        assertFinds("stands in two places");
    }

    @Test
    void aJumpInTheMiddle() {
        negative.add(graph.jump());
        assertFinds("`goto` cannot stand in the middle of a block");
    }

    @Test
    void aPhiThatLacksAnInput() {
        phi.setInputs(parameter);
        assertFinds("has not one input for each predecessor");
    }

    @Test
    void aLongInPlaceOfAnInt() {
        sum.setInputs(phi, graph.constant(ValueKind.LONG, 1));
        assertFinds("`v2 = iadd v1, 1L : int` has the kinds IJ>I in place of II>I");
    }

    @Test
    void aReturnWithoutItsResult() {
        join.end(graph.effect(Op.RETURN));
        assertFinds("has the kinds >V in place of I>V");
    }

    @Test
    void aBranchFoldedWithoutOrderingTheGraph() {
        test.keepOnly(join, graph.jump());
        assertFinds("b2 follows none of its predecessors");
    }

    @Test
    void anEdgeThatOnlyOneEndKnows() {
        negative.end(graph.effect(Op.RETURN, negated));
        assertFinds("b3 has a predecessor that does not lead to it");
    }

    @Test
    void anEdgeThatItsTargetHasForgotten() {
        join.removePredecessor(1);
        assertFinds("b2 is not a predecessor of its successor");
    }

    @Test
    void aJumpToNowhere() {
        join.end(graph.jump());
        assertFinds("b3 has successors that do not fit its exit");
    }

    private void assertFinds(String problem) {
        assertThat(problems()).anyMatch(found -> found.contains(problem));
    }

    private List<String> problems() {
        GraphPrinter printer = new GraphPrinter();
        printer.print(graph);
        return GraphVerifier.problems(graph, routine, printer);
    }
}
