package dev.winnow.translate.optimize;

import static org.objectweb.asm.Opcodes.IADD;

import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Dominance;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.ir.Relation;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import org.jspecify.annotations.Nullable;

/**
 * Removes the null, bounds, cast, interface, store, division and initialization checks that cannot fail.
 *
 * <p>Invariant: a check goes only if its values pass it by what they are, or if every path to it goes through the same
 * check or through a branch that implies it. Values never change, and a class never becomes uninitialized. No path
 * into a handler passes a check, since handlers hang off the entry.
 */
final class CheckElimination {
    /** Keeps the pass linear in a method that checks one value in many ways. */
    private static final int MAX_FACTS_TRIED = 16;

    private final JavaType byteArray;
    private final Routine routine;
    private final boolean castChecks;
    private final Dominance dominators;
    private final @Nullable Fact[] facts;
    private final @Nullable Block[] homes;
    private @Nullable Fact initialized;

    /**
     * A check that has passed in a block, and so in all that it dominates. The detail is an index or a type. A bounds
     * check with no detail is a fact about an index: it lies within some array.
     */
    private record Fact(
            Op check,
            @Nullable Object detail,
            Block block,
            @Nullable Fact next) {}

    private CheckElimination(PassContext program, Routine routine, Graph graph) {
        byteArray = program.world().byteArray();
        this.routine = routine;
        castChecks = program.castChecks();
        dominators = new Dominance(graph);
        facts = new Fact[graph.nodeCount()];
        homes = new Block[graph.nodeCount()];
    }

    static void eliminate(PassContext program, Routine routine, Graph graph) {
        CheckElimination pass = new CheckElimination(program, routine, graph);
        for (Block block : graph.blocks()) {
            for (Node node : block.nodes()) {
                pass.homes[node.id()] = block;
            }
        }
        for (Block block : graph.blocks()) {
            pass.visit(block);
        }
    }

    private void visit(Block block) {
        if (block.predecessors().size() == 1) {
            Block branch = block.predecessors().get(0);
            if (branch.exit().op() == Op.IF) {
                learn(branch.exit(), branch.successor(0) == block, block);
            }
        }
        for (Node node : block.takeNodes()) {
            if (node.op() == Op.BYTE_OR_BIT && hasType(node.input(0), byteArray, block)) {
                node.replaceWith(node.input(1));
            } else if (!isNeedless(node, block)) {
                block.add(node);
            }
        }
    }

    private boolean isNeedless(Node check, Block block) {
        return switch (check.op()) {
            case NULL_CHECK -> check.input(0).isNonNull() || pass(check.input(0), Op.NULL_CHECK, null, block);
            case BOUNDS_CHECK ->
                isConstantInBounds(check.input(0), check.input(1))
                        || pass(check.input(0), Op.BOUNDS_CHECK, check.input(1), block);
            case CAST_CHECK -> passType(check, block) || !castChecks;
            case INTERFACE_CHECK -> passType(check, block);
            case STORE_CHECK -> !castChecks || canHold(check.input(0), check.input(1), block);
            case ZERO_CHECK -> check.input(0).isConstant() && check.input(0).number() != 0;
            case INITIALIZE -> isInitialized(check.namedType(), block);
            default -> false;
        };
    }

    /** Returns whether the value is known to have the check's type, and records that it has from here on. */
    private boolean passType(Node check, Block block) {
        JavaType target = check.namedType();
        return hasType(check.input(0), target, block) || pass(check.input(0), Op.CAST_CHECK, target, block);
    }

    /** Returns whether the check has passed before, and records that it has from here on. */
    private boolean pass(Node value, Op check, @Nullable Object detail, Block block) {
        if (holds(facts[value.id()], check, detail, block)) {
            return true;
        }
        facts[value.id()] = new Fact(check, detail, block, facts[value.id()]);
        return false;
    }

    private boolean holds(@Nullable Fact first, Op check, @Nullable Object detail, Block block) {
        int tried = 0;
        for (Fact fact = first; fact != null && tried++ < MAX_FACTS_TRIED; fact = fact.next()) {
            if (fact.check() == check && implies(fact, detail) && dominators.dominates(fact.block(), block)) {
                return true;
            }
        }
        return false;
    }

    private static boolean implies(Fact fact, @Nullable Object detail) {
        if (fact.detail() instanceof Node known && detail instanceof Node index) {
            return known == index
                    || known.isConstant()
                            && index.isConstant()
                            && index.number() >= 0
                            && index.number() <= known.number();
        }
        return fact.detail() == detail
                || fact.check() == Op.CAST_CHECK
                        && fact.detail() instanceof JavaType known
                        && detail instanceof JavaType target
                        && known.isSubtypeOf(target);
    }

    /** A static method runs only after its class's initialization has finished, or during it on the same thread. */
    private boolean isInitialized(JavaType type, Block block) {
        if (routine.method().isStatic() && routine.owner() == type || holds(initialized, Op.INITIALIZE, type, block)) {
            return true;
        }
        initialized = new Fact(Op.INITIALIZE, type, block, initialized);
        return false;
    }

    private static boolean isConstantInBounds(Node array, Node index) {
        return array.op() == Op.NEW_ARRAY
                && array.input(0).isConstant()
                && index.isConstant()
                && index.number() >= 0
                && index.number() < array.input(0).number();
    }

    /** Whether the value is null or of the type. */
    private boolean hasType(Node value, JavaType target, Block block) {
        JavaType type = value.type();
        return value.isNull()
                || target.isObject()
                || type != null && type.isSubtypeOf(target)
                || isThis(value) && routine.owner().isSubtypeOf(target)
                || holds(facts[value.id()], Op.CAST_CHECK, target, block);
    }

    /** A method of an interface is entered only through a checked call, or from one of a subtype. */
    private boolean isThis(Node value) {
        return value.op() == Op.PARAMETER
                && value.number() == 0
                && !routine.method().isStatic();
    }

    private boolean canHold(Node array, Node value, Block block) {
        if (value.isNull() || value.op() == Op.ARRAY_LOAD && value.input(0) == array) {
            return true;
        }
        JavaType type = array.type();
        JavaType component = type == null ? null : type.component();
        return type != null
                && component != null
                && (array.isExact() || type.onlyClass() == type)
                && hasType(value, component, block);
    }

    private void learn(Node branch, boolean taken, Block block) {
        Node left = branch.input(0);
        Node right = branch.input(1);
        Relation condition = taken ? branch.relation() : branch.relation().negated();
        if (condition == Relation.NOT_EQUAL && right.isNull()) {
            pass(left, Op.NULL_CHECK, null, block);
        } else if (condition == Relation.NOT_EQUAL && right.isConstant() && right.number() == 0) {
            if (left.op() == Op.INSTANCE_OF || left.op() == Op.HAS_CLASS) {
                pass(left.input(0), Op.NULL_CHECK, null, block);
                pass(left.input(0), Op.CAST_CHECK, left.namedType(), block);
            }
        } else if (condition == Relation.LESS && left.kind() == ValueKind.INT && right.op() == Op.ARRAY_LENGTH) {
            if (countsUpFromZero(left, block)) {
                pass(right.input(0), Op.BOUNDS_CHECK, left, block);
                pass(left, Op.BOUNDS_CHECK, null, block);
            }
        }
    }

    /** Whether each value of the index is a constant of at least zero, or one more than an index within some array. */
    private boolean countsUpFromZero(Node index, Block below) {
        if (index.op() != Op.PHI) {
            return false;
        }
        for (int i = 0; i < index.inputCount(); i++) {
            Node input = index.input(i);
            Block home = homes[input.id()];
            boolean starts = input.isConstant() && input.number() >= 0;
            boolean steps = input.isArithmetic(IADD)
                    && input.input(1).isConstant()
                    && input.input(1).number() == 1
                    && home != null
                    && (input.input(0) == index
                            ? dominators.dominates(below, home)
                            : holds(facts[input.input(0).id()], Op.BOUNDS_CHECK, null, home));
            if (!starts && !steps) {
                return false;
            }
        }
        return true;
    }
}
