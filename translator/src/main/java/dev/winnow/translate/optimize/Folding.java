package dev.winnow.translate.optimize;

import static org.objectweb.asm.Opcodes.*;

import dev.winnow.translate.bytecode.Narrowing;
import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.ir.Relation;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.StaticObject;
import org.jspecify.annotations.Nullable;

/**
 * Decides the type tests and branches whose outcome is known. Plain arithmetic is left to the C compiler.
 *
 * <p>Invariant: only what a node says of its value is used, which holds at every use.
 */
final class Folding {
    private Folding() {}

    static void fold(Graph graph) {
        boolean changed = false;
        for (Block block : graph.blocks()) {
            for (Node node : block.takeNodes()) {
                Node simpler = simplify(graph, node);
                if (simpler != null) {
                    node.replaceWith(simpler);
                } else {
                    block.add(node);
                }
            }
            int taken = takenSuccessor(block.exit());
            if (taken >= 0) {
                block.keepOnly(block.successor(taken), graph.jump());
                changed = true;
            }
        }
        if (changed) {
            graph.order();
            Phis.simplify(graph.blocks());
        }
    }

    private static @Nullable Node simplify(Graph graph, Node node) {
        if (node.op() == Op.INSTANCE_OF) {
            Node object = node.input(0);
            JavaType target = node.namedType();
            JavaType type = object.type();
            if (type != null && type.isSubtypeOf(target)) {
                return object.isNonNull() ? graph.constant(ValueKind.INT, 1) : null;
            }
            return object.isNull() || object.isExact() || target.isUninhabited()
                    ? graph.constant(ValueKind.INT, 0)
                    : null;
        }
        if (node.op() == Op.ARRAY_LENGTH) {
            Node array = node.input(0);
            StaticObject known = array.staticArray();
            if (known != null) {
                return graph.constant(ValueKind.INT, known.length());
            }
            return array.op() == Op.NEW_ARRAY ? array.input(0) : null;
        }
        if (node.op() == Op.BYTE_OR_BIT) {
            return isBoolean(node.input(1)) ? node.input(1) : null;
        }
        if (node.isArithmetic(IAND)
                && node.input(1).isConstant()
                && node.input(1).number() == 1) {
            return isBoolean(node.input(0)) ? node.input(0) : null;
        }
        return null;
    }

    private static boolean isBoolean(Node value) {
        if (value.op() != Op.PHI) {
            return Narrowing.fits(value, 'Z');
        }
        for (int i = 0; i < value.inputCount(); i++) {
            if (!Narrowing.fits(value.input(i), 'Z')) {
                return false;
            }
        }
        return true;
    }

    /** The position of the only successor that can be taken, or -1. */
    private static int takenSuccessor(Node exit) {
        if (exit.op() == Op.SWITCH && exit.input(0).isConstant()) {
            return exit.table().target((int) exit.input(0).number());
        }
        if (exit.op() != Op.IF || exit.input(0).kind().isFloatingPoint()) {
            return -1;
        }
        Node left = exit.input(0);
        Node right = exit.input(1);
        Relation condition = exit.relation();
        if (left == right || left.isConstant() && right.isConstant()) {
            return condition.holds(left == right ? 0 : Long.compare(left.number(), right.number())) ? 0 : 1;
        }
        if (left.isNonNull() && right.isNull() || left.isNull() && right.isNonNull()) {
            return condition.holds(1) ? 0 : 1;
        }
        return -1;
    }
}
