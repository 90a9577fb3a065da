package dev.winnow.translate.optimize;

import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.world.JavaType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Removes the phis that have only one value, and gives the others what all their inputs have in common.
 *
 * <p>Invariant: a phi whose inputs are one value and itself is that value, which then dominates it.
 */
final class Phis {
    private Phis() {}

    static void simplify(List<Block> blocks) {
        for (boolean again = true; again; ) {
            boolean changed = false;
            boolean left = false;
            for (Block block : blocks) {
                List<Node> phis = block.phis();
                for (int i = phis.size() - 1; i >= 0; i--) {
                    Node only = onlyValue(phis.get(i));
                    if (only != null) {
                        phis.remove(i).replaceWith(only);
                        changed = true;
                    } else {
                        describe(phis.get(i));
                        left = true;
                    }
                }
            }
            again = changed && left;
        }
    }

    private static @Nullable Node onlyValue(Node phi) {
        Node only = null;
        for (int i = 0; i < phi.inputCount(); i++) {
            Node input = phi.input(i);
            if (input != phi) {
                if (only != null && !only.hasSameValue(input)) {
                    return null;
                }
                only = input;
            }
        }
        return only;
    }

    private static void describe(Node phi) {
        boolean nonNull = true;
        boolean typed = true;
        JavaType type = null;
        for (int i = 0; i < phi.inputCount(); i++) {
            Node input = phi.input(i);
            if (input != phi) {
                nonNull &= input.isNonNull();
                if (!input.isNull()) {
                    typed &= input.type() != null && (type == null || type == input.type());
                    type = input.type();
                }
            }
        }
        if (nonNull) {
            phi.neverNull();
        }
        if (typed && type != null) {
            phi.ofType(type);
        }
    }
}
