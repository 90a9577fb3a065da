package dev.winnow.translate.optimize;

import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.world.World;
import java.util.BitSet;
import java.util.List;

/**
 * Keeps a finalizable object reachable during the calls that follow a read of one of its long fields.
 *
 * <p>Codename One keeps native peers in such fields, and frees them in finalizers. ParparVM holds on to every local
 * variable; a C compiler drops one after its last use, which would let the finalizer free a peer that a call is using.
 * The object stays to the end of the block; where the value outlives that, to the end of the method.
 */
final class PeerOwners {
    private PeerOwners() {}

    static void keepAlive(World world, Graph graph) {
        BitSet outliving = null;
        for (Block block : graph.blocks()) {
            List<Node> nodes = block.nodes();
            boolean callFollows = false;
            for (int i = nodes.size() - 1; i >= 0; i--) {
                Node node = nodes.get(i);
                callFollows |= node.isCall();
                if (node.op() != Op.GET_FIELD
                        || node.kind() != ValueKind.LONG
                        || node.inputCount() == 0
                        || !world.hasFinalizableInstance(node.field().owner())) {
                    continue;
                }
                outliving = outliving == null ? outlivingValues(graph) : outliving;
                if (outliving.get(node.id())) {
                    nodes.add(
                            i + 1,
                            graph.effect(Op.SET_VARIABLE, node.input(0)).with(graph.variable(ValueKind.OBJECT, true)));
                } else if (callFollows) {
                    nodes.add(graph.effect(Op.KEEP_ALIVE, node.input(0)));
                }
            }
        }
    }

    /** By node, the values that go to a phi, to a variable or to a node in another block. */
    private static BitSet outlivingValues(Graph graph) {
        BitSet outliving = new BitSet();
        Block[] homes = new Block[graph.nodeCount()];
        for (Block block : graph.blocks()) {
            for (Node phi : block.phis()) {
                for (int i = 0; i < phi.inputCount(); i++) {
                    outliving.set(phi.input(i).id());
                }
            }
            for (Node node : block.nodes()) {
                homes[node.id()] = block;
                for (int i = 0; i < node.inputCount(); i++) {
                    if (node.op() == Op.SET_VARIABLE || homes[node.input(i).id()] != block) {
                        outliving.set(node.input(i).id());
                    }
                }
            }
        }
        return outliving;
    }
}
