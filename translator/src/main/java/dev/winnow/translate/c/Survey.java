package dev.winnow.translate.c;

import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.ir.Variable;
import dev.winnow.translate.world.Routine;
import java.util.List;

/** What a function's frame has to provide for. */
final class Survey {
    final boolean[] usedVariables;

    /** Whether it can be part of a recursion, and so has to check the stack. */
    boolean callsJava;

    boolean returns;
    boolean throwsExplicitly;
    boolean holdsInBody;
    int holds;
    int allocations;

    Survey(Routine routine, Graph graph) {
        usedVariables = new boolean[graph.variables().size()];
        callsJava = routine.isInitializer();
        for (int b = 0; b < graph.blocks().size(); b++) {
            Block block = graph.blocks().get(b);
            List<Node> nodes = block.nodes();
            for (int i = 0; i < nodes.size(); i++) {
                note(nodes.get(i), block);
            }
            returns |= block.exit().op() == Op.RETURN;
            throwsExplicitly |= block.exit().op() == Op.THROW;
        }
    }

    private void note(Node node, Block block) {
        switch (node.op()) {
            case CALL -> callsJava |= !((Routine) node.operand()).isRuntimeNative();
            case VIRTUAL_CALL -> callsJava = true;
            case GET_VARIABLE -> usedVariables[((Variable) node.operand()).id()] = true;
            case NEW -> allocations += block.surroundings().cold() ? 0 : 1;
            case HOLD -> {
                holds++;
                holdsInBody |= block.index() > 0;
            }
            default -> {}
        }
    }
}
