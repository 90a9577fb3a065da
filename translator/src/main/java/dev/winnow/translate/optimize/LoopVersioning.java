package dev.winnow.translate.optimize;

import static org.objectweb.asm.Opcodes.*;

import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.FastLoop;
import dev.winnow.translate.ir.FastLoop.Offset;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.ir.Relation;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.world.Field;
import dev.winnow.translate.world.JavaType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the small inner loops over arrays that get a second version without checks, which the C compiler can vectorize.
 *
 * <p>Invariant: that version is entered only if a test shows that none of the checks it lacks could fail in any round;
 * otherwise the loop runs as it is, and throws where it should. The loop calls nothing and does not synchronize, so a
 * field or element that it does not store to can be read once, before it. Such a read is safe whether or not the loop
 * would have made it, because its object has the right type wherever it is used and the test checks the rest.
 */
final class LoopVersioning {
    private static final int MAX_NODES = 160;
    private static final int MAX_TERMS = 3;

    private final List<Block> blocks;
    private final Set<Node> inside = new HashSet<>();
    private final Set<Node> invariants = new LinkedHashSet<>();
    private final Set<Field> storedFields = new HashSet<>();
    private final BitSet storedElements = new BitSet();

    private LoopVersioning(List<Block> blocks) {
        this.blocks = blocks;
    }

    static void find(Graph graph) {
        for (Block header : graph.blocks()) {
            if (!header.phis().isEmpty() && header.exit().op() == Op.IF) {
                List<Block> blocks = innermostLoop(graph, header);
                FastLoop loop = blocks.isEmpty() ? null : new LoopVersioning(blocks).plan();
                if (loop != null) {
                    graph.fastLoops().add(loop);
                }
            }
        }
    }

    /** The blocks that lead back to the header, in order; none if it heads no loop, or one with a loop or a second way in. */
    private static List<Block> innermostLoop(Graph graph, Block header) {
        BitSet members = new BitSet();
        for (Block latch : header.predecessors()) {
            if (latch.index() >= header.index()) {
                members.set(latch.index() - header.index());
            }
        }
        if (members.isEmpty()) {
            return List.of();
        }
        List<Block> blocks = new ArrayList<>();
        for (int at = members.length() - 1; at > 0; at = members.previousSetBit(at - 1)) {
            Block block = graph.blocks().get(header.index() + at);
            for (Block predecessor : block.predecessors()) {
                if (predecessor.index() < header.index()
                        || predecessor.index() >= block.index()
                        || blocks.size() > MAX_NODES) {
                    return List.of();
                }
                members.set(predecessor.index() - header.index());
            }
            blocks.add(0, block);
        }
        blocks.add(0, header);
        return blocks;
    }

    private @Nullable FastLoop plan() {
        if (!surveyEffects()) {
            return null;
        }
        for (Block block : blocks) {
            for (Node node : block.nodes()) {
                if (hasInvariantInputs(node) && canMove(node)) {
                    invariants.add(node);
                }
            }
        }
        Block header = blocks.get(0);
        Node test = header.exit();
        boolean staysWhenTrue = blocks.contains(header.successor(0));
        Relation stays = staysWhenTrue ? test.relation() : test.relation().negated();
        Node counter = test.input(0);
        Node increment = header.phis().contains(counter) ? increment(header, counter) : null;
        if (increment == null
                || staysWhenTrue == blocks.contains(header.successor(1))
                || stays != Relation.LESS && stays != Relation.LESS_OR_EQUAL
                || !isInvariant(test.input(1))) {
            return null;
        }
        Map<Node, Offset> ranges = ranges(counter);
        boolean inclusive = stays == Relation.LESS_OR_EQUAL;
        return ranges.isEmpty()
                ? null
                : new FastLoop(
                        blocks, counter, test.input(1), inclusive, increment, increment.input(1), invariants, ranges);
    }

    /** Notes what the loop stores to. False if it is too large, or does anything that rules out moving a read. */
    private boolean surveyEffects() {
        for (Block block : blocks) {
            inside.addAll(block.phis());
            for (Node node : block.nodes()) {
                if ((node.op() == Op.GET_FIELD || node.op() == Op.PUT_FIELD)
                        && node.field().isVolatile()) {
                    return false;
                }
                switch (node.op()) {
                    case PUT_FIELD -> storedFields.add(node.field());
                    case ARRAY_STORE -> storedElements.set(node.element());
                    case NULL_CHECK,
                            BOUNDS_CHECK,
                            CAST_CHECK,
                            INTERFACE_CHECK,
                            STORE_CHECK,
                            ZERO_CHECK,
                            INITIALIZE,
                            SET_VARIABLE -> {}
                    default -> {
                        if (node.op().hasEffect()) {
                            return false;
                        }
                    }
                }
                inside.add(node);
            }
        }
        return inside.size() <= MAX_NODES;
    }

    private boolean isInvariant(Node value) {
        return !inside.contains(value) || invariants.contains(value);
    }

    private boolean hasInvariantInputs(Node node) {
        for (int i = 0; i < node.inputCount(); i++) {
            if (!isInvariant(node.input(i))) {
                return false;
            }
        }
        return true;
    }

    private boolean canMove(Node node) {
        return switch (node.op()) {
            case NULL_CHECK, INITIALIZE -> true;
            case ARITHMETIC -> node.opcode() < IDIV || node.opcode() > DREM;
            case ARRAY_LENGTH, BOUNDS_CHECK -> isArray(node.input(0));
            case ARRAY_LOAD -> hasElements(node.input(0), node.element()) && !storedElements.get(node.element());
            case GET_FIELD -> {
                Field field = node.field();
                JavaType type = field.isStatic() ? field.owner() : node.input(0).type();
                yield type != null && type.isSubtypeOf(field.owner()) && !storedFields.contains(field);
            }
            default -> false;
        };
    }

    /** An access behind a cast that always fails can be to an array of another kind. */
    private static boolean hasElements(Node array, char element) {
        JavaType type = array.type();
        return type != null
                && type.isArray()
                && Field.sizeOf(type.name().charAt(1)) == Field.sizeOf(element)
                && ValueKind.of(type.name().charAt(1)) == ValueKind.of(element);
    }

    private static boolean isArray(Node value) {
        JavaType type = value.type();
        return type != null && type.isArray();
    }

    /** The one value that the counter has in the next round, if that is the counter plus something invariant. */
    private @Nullable Node increment(Block header, Node counter) {
        Node next = null;
        for (int i = 0; i < counter.inputCount(); i++) {
            if (blocks.contains(header.predecessors().get(i))) {
                if (next != null && next != counter.input(i)) {
                    return null;
                }
                next = counter.input(i);
            }
        }
        return next != null
                        && next.isArithmetic(IADD)
                        && next.input(0) == counter
                        && isInvariant(next.input(1))
                        && !header.nodes().contains(next)
                ? next
                : null;
    }

    /** The header runs before the counter is tested, so its accesses do not count. */
    private Map<Node, Offset> ranges(Node counter) {
        Map<Node, Offset> ranges = new LinkedHashMap<>();
        for (Block block : blocks.subList(1, blocks.size())) {
            for (Node node : block.nodes()) {
                Op op = node.op();
                if ((op == Op.BOUNDS_CHECK || op == Op.ARRAY_LOAD || op == Op.ARRAY_STORE)
                        && isInvariant(node.input(0))
                        && isArray(node.input(0))) {
                    Offset offset = offset(node.input(1), counter);
                    if (offset != null) {
                        ranges.put(node, offset);
                    }
                }
            }
        }
        return ranges;
    }

    private @Nullable Offset offset(Node index, Node counter) {
        Offset offset = new Offset(new ArrayList<>(), new ArrayList<>());
        Node rest = index;
        for (int terms = 0; rest != counter; terms++) {
            boolean adds = rest.isArithmetic(IADD);
            if (terms == MAX_TERMS || !adds && !rest.isArithmetic(ISUB)) {
                return null;
            }
            int term = adds && isInvariant(rest.input(0)) ? 0 : 1;
            if (!isInvariant(rest.input(term))) {
                return null;
            }
            (adds ? offset.added() : offset.subtracted()).add(rest.input(term));
            rest = rest.input(1 - term);
        }
        return offset;
    }
}
