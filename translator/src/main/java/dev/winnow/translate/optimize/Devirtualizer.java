package dev.winnow.translate.optimize;

import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.VirtualTargets;
import dev.winnow.translate.world.VirtualTargets.Callee;
import dev.winnow.translate.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a virtual call by a direct one, or by a choice among a few.
 *
 * <p>Invariant: the receiver is an instance of an instantiated class that has both the call's type and the receiver's
 * own, and a guard holds for just those of the classes still in question that select its method.
 */
final class Devirtualizer {
    private static final int MAX_TARGETS_OUTSIDE_LOOPS = 2;

    private Devirtualizer() {}

    /**
     * A method, and the test that chooses it.
     *
     * @param guard null for the last choice, which takes whatever is left
     */
    record Choice(Routine routine, @Nullable Node guard) {}

    /** The choices in the order of testing; none if the call has to go through the table. */
    static List<Choice> choices(Graph graph, Node call, boolean inLoop, boolean cold) {
        Node receiver = call.input(0);
        JavaType type = receiver.type();
        VirtualTargets site = call.targets();
        if (type != null && (receiver.isExact() || type.isArray()) && type.isSubtypeOf(site.receiver())) {
            Routine selected = site.select(type);
            return selected == null ? List.of() : List.of(new Choice(selected, null));
        }
        List<Callee> targets = (type == null ? site : site.on(type)).targets();
        int most = cold ? 1 : inLoop ? VirtualTargets.MAX_TARGETS : MAX_TARGETS_OUTSIDE_LOOPS;
        if (targets.size() > most || targets.stream().anyMatch(Devirtualizer::isOfProxies)) {
            return List.of();
        }
        List<Choice> choices = new ArrayList<>(targets.size());
        List<Callee> left = new ArrayList<>(targets);
        while (!left.isEmpty()) {
            Choice next = left.size() == 1 ? last(left.remove(0)) : takeGuarded(graph, receiver, left);
            if (next == null) {
                return List.of();
            }
            choices.add(next);
        }
        return choices;
    }

    /** No guard and no type describes a proxy, whose class is made as the program runs. */
    private static boolean isOfProxies(Callee target) {
        Routine routine = target.routine();
        return routine != null && routine.owner().isProxyModel();
    }

    /** A choice for the class that the receiver probably has; the others have to go through the table. */
    static @Nullable Choice guess(World world, Graph graph, Node call) {
        Node receiver = call.input(0);
        VirtualTargets site = call.targets();
        JavaType likely = world.usage().likelyClasses().get(site.receiver());
        for (int i = receiver.op() == Op.PHI ? receiver.inputCount() - 1 : -1; i >= 0; i--) {
            likely = receiver.input(i).op() == Op.NEW ? receiver.input(i).type() : likely;
        }
        Routine selected = likely == null || !likely.isSubtypeOf(site.receiver()) ? null : site.select(likely);
        if (likely == null || selected == null) {
            return null;
        }
        return new Choice(
                selected, graph.node(Op.HAS_CLASS, ValueKind.INT, receiver).with(likely));
    }

    private static @Nullable Choice last(Callee target) {
        Routine routine = target.routine();
        return routine == null ? null : new Choice(routine, null);
    }

    /** Removes a target that one test tells from the others. Arrays select what Object does, so that is never it. */
    private static @Nullable Choice takeGuarded(Graph graph, Node receiver, List<Callee> left) {
        for (int exact = 1; exact >= 0; exact--) {
            for (int i = 0; i < left.size(); i++) {
                Callee target = left.get(i);
                Routine routine = target.routine();
                if (routine == null || routine.owner().isObject()) {
                    continue;
                }
                if (exact == 1 ? target.receivers().size() == 1 : isOnlyOneBelow(routine.owner(), target, left)) {
                    left.remove(i);
                    Node guard = graph.node(exact == 1 ? Op.HAS_CLASS : Op.INSTANCE_OF, ValueKind.INT, receiver);
                    return new Choice(
                            routine, guard.with(exact == 1 ? target.receivers().get(0) : routine.owner()));
                }
            }
        }
        return null;
    }

    private static boolean isOnlyOneBelow(JavaType owner, Callee target, List<Callee> all) {
        for (Callee other : all) {
            for (JavaType type : other.receivers()) {
                if (other != target && type.isSubtypeOf(owner)) {
                    return false;
                }
            }
        }
        return true;
    }
}
