package dev.winnow.translate.optimize;

import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Kind;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.world.Field;
import dev.winnow.translate.world.World;
import java.util.List;

/**
 * Keeps a finalizable object reachable during the calls that follow a read of one of its long fields.
 *
 * <p>Codename One keeps native peers in such fields, and frees them in finalizers. ParparVM holds on to every local
 * variable; a C compiler drops one after its last use, which would let the finalizer free a peer that a call is using.
 */
final class PeerOwners {
    private PeerOwners() {}

    static void keepAlive(World world, Graph graph) {
        List<Block> blocks = graph.blocks();
        for (int b = 0; b < blocks.size(); b++) {
            List<Node> nodes = blocks.get(b).nodes();
            boolean callFollows = false;
            for (int i = nodes.size() - 1; i >= 0; i--) {
                Node node = nodes.get(i);
                callFollows |= node.op() == Op.CALL || node.op() == Op.VIRTUAL_CALL;
                if (callFollows
                        && node.op() == Op.GET_FIELD
                        && node.kind() == Kind.LONG
                        && node.inputCount() == 1
                        && world.hasFinalizableInstance(((Field) node.operand()).owner())) {
                    nodes.add(graph.effect(Op.KEEP_ALIVE, node.input(0)));
                }
            }
        }
    }
}
