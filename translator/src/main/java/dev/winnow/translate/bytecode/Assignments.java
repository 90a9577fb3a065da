package dev.winnow.translate.bytecode;

import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.world.Access;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.LinkageFailure;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the values whose class no longer extends the one that they are used as, which the JVM's verifier would reject.
 * The use then throws, rather than reach into an object of another layout.
 *
 * <p>Invariant: the type of a node is the verifier's or a subtype of that, unless the value has been cast or is
 * the argument of an inlined call.
 */
final class Assignments {
    private final Graph graph;
    private final Bytecode code;
    private final boolean exempt;
    /** The verifier's types of the values whose nodes may say less; null where those are not known. */
    private final Map<Node, @Nullable JavaType> verified = new HashMap<>(0);

    Assignments(Graph graph, Bytecode code) {
        this.graph = graph;
        this.code = code;
        exempt = Access.isExempt(code.routine.owner().info());
    }

    /** For an inlined method, whose caller may have cast them. */
    void recordArguments(Node[] arguments) {
        for (int i = 0; i < arguments.length && !exempt; i++) {
            if (arguments[i].type() != null) {
                verified.put(arguments[i], verified.containsKey(arguments[i]) ? null : code.routine.parameterType(i));
            }
        }
    }

    void recordCast(Node value) {
        if (!exempt && value.type() != null) {
            verified.put(value, null);
        }
    }

    /** For a value that has its type from that of an array. */
    void recordDerived(Node value, Node array) {
        if (verified.containsKey(array)) {
            recordCast(value);
        }
    }

    void check(Node value, @Nullable JavaType expected, Block block) {
        JavaType own = value.type();
        if (exempt || own == null || expected == null || own.isSubtypeOf(expected)) {
            return;
        }
        JavaType type = verified.getOrDefault(value, own);
        if (type == null || type.isSubtypeOf(expected)) {
            return;
        }
        JavaType element = type.element();
        if (element == null || !element.info().hasMissingSupertype()) {
            LinkageFailure failure = new LinkageFailure(
                    LinkageFailure.Cause.INCOMPATIBLE_CLASS_CHANGE, type + " is not assignable to " + expected);
            graph.warnings().addAll(failure.warnings(code.routine));
            block.add(graph.effect(Op.FAIL_UNLESS_NULL, value).with(failure));
        }
    }
}
