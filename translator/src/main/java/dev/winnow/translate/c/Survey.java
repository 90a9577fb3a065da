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

    /** Whether it has to check the stack on entry, because it calls Java code other than on the way to a throw. */
    boolean callsJava;

    boolean returns;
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
        }
    }

    static boolean isJavaCall(Node node) {
        return node.op() == Op.VIRTUAL_CALL || node.op() == Op.CALL && !((Routine) node.operand()).isRuntimeNative();
    }

    static boolean endsInThrow(Block block) {
        return block.exit().op() == Op.THROW;
    }

    private void note(Node node, Block block) {
        switch (node.op()) {
            case CALL, VIRTUAL_CALL -> callsJava |= isJavaCall(node) && !endsInThrow(block);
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
