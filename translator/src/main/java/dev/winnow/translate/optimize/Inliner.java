package dev.winnow.translate.optimize;

import dev.winnow.translate.bytecode.Bodies;
import dev.winnow.translate.bytecode.Bytecode;
import dev.winnow.translate.bytecode.GraphBuilder;
import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Block.Surroundings;
import dev.winnow.translate.ir.Graph;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.ir.Relation;
import dev.winnow.translate.ir.ValueKind;
import dev.winnow.translate.optimize.Devirtualizer.Choice;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes calls direct, and replaces those of small methods by their bodies.
 *
 * <p>Invariant: the caller has checked the receiver and initialized the class before the call, and the body has no
 * handlers of its own, so it behaves the same under the caller's. The recursion here is as deep as the inlining, which
 * {@link InliningPolicy} bounds.
 */
final class Inliner {
    private final World world;
    private final Bodies bodies;
    private final Graph graph;
    private final boolean inlines;
    private final InliningPolicy policy;

    private Inliner(PassContext program, Routine root, Graph graph) {
        this.world = program.world();
        this.bodies = program.bodies();
        this.graph = graph;
        this.inlines = !program.debug();
        policy = new InliningPolicy(world.usage(), bodies.of(root));
    }

    static void expandCalls(PassContext program, Routine root, Graph graph) {
        Inliner pass = new Inliner(program, root, graph);
        pass.policy.enter(root, program.bodies().of(root));
        for (Block block : graph.blocks()) {
            pass.expand(block);
        }
        graph.moveTo(null);
        graph.order();
        Phis.simplify(graph.blocks());
    }

    /** Returns the block that has this one's exit afterwards. */
    private Block expand(Block block) {
        if (!hasCall(block)) {
            return block;
        }
        Block ending = new Block(block.surroundings());
        ending.takeExitOf(block);
        Block current = block;
        for (Node node : block.takeNodes()) {
            if (node.op() == Op.CALL) {
                current = expandDirect(current, node);
            } else if (node.op() == Op.VIRTUAL_CALL) {
                current = expandVirtual(current, node);
            } else {
                current.add(node);
            }
        }
        current.takeExitOf(ending);
        return current;
    }

    private static boolean hasCall(Block block) {
        for (Node node : block.nodes()) {
            if (node.isCall()) {
                return true;
            }
        }
        return false;
    }

    /** Adds the call, or what replaces it, to a block that has no exit yet. Returns the block to go on in. */
    private Block expandVirtual(Block block, Node call) {
        Surroundings place = block.surroundings();
        graph.moveTo(call.position());
        List<Choice> choices = Devirtualizer.choices(graph, call, place.inLoop(), place.cold());
        if (choices.isEmpty() || choices.size() > 1 && !isWorthChoosing(call, choices, place)) {
            JavaType type = call.input(0).type();
            call.with(type == null ? call.targets() : call.targets().on(type));
            Choice guess = inlines && !place.cold() ? Devirtualizer.guess(world, graph, call) : null;
            if (guess == null || !isWorthGuessing(call, guess.routine(), place)) {
                block.add(call);
                return block;
            }
            choices = List.of(guess);
        }
        if (choices.get(0).guard() == null) {
            Node direct = directCall(call, choices.get(0).routine());
            call.replaceWith(direct);
            return expandDirect(block, direct);
        }
        List<Block> ends = new ArrayList<>();
        List<Node> results = new ArrayList<>();
        Block rest = block;
        Node check = takeInterfaceCheck(block, call);
        for (Choice choice : choices) {
            Block chosen = rest;
            Node guard = choice.guard();
            if (check != null && (guard == null || !implies(guard, check))) {
                rest.add(check);
                check = null;
            }
            if (guard != null) {
                Block tested = rest;
                chosen = new Block(place);
                rest = new Block(place);
                Node test = graph.effect(Op.IF, tested.add(guard), graph.constant(ValueKind.INT, 0));
                tested.end(test.with(Relation.NOT_EQUAL), chosen, rest);
            }
            Node direct = directCall(call, choice.routine());
            results.add(direct);
            ends.add(expandDirect(chosen, direct));
        }
        if (choices.get(choices.size() - 1).guard() != null) {
            if (check != null) {
                rest.add(check);
            }
            graph.moveTo(call.position());
            Node otherwise = graph.node(Op.VIRTUAL_CALL, call.kind(), call.copyInputs());
            results.add(rest.add(otherwise.with(call.targets()).ofType(call.type())));
            ends.add(rest);
        }
        return join(call, ends, results, place);
    }

    /** Takes the check of the call's receiver off the end of the block, so that it can follow the guards that imply it. */
    private static @Nullable Node takeInterfaceCheck(Block block, Node call) {
        List<Node> nodes = block.nodes();
        Node last = nodes.isEmpty() ? null : nodes.get(nodes.size() - 1);
        return last != null && last.op() == Op.INTERFACE_CHECK && last.input(0) == call.input(0)
                ? nodes.remove(nodes.size() - 1)
                : null;
    }

    private static boolean implies(Node guard, Node check) {
        return guard.namedType().isSubtypeOf(check.namedType());
    }

    /**
     * A test that leads to a call gains little over the table, and makes the code change with each new override. Only a
     * hot method repays that.
     */
    private boolean isWorthChoosing(Node call, List<Choice> choices, Surroundings place) {
        if (policy.isHot()) {
            return true;
        }
        for (Choice choice : choices) {
            Routine routine = choice.routine();
            if (!inlines || !routine.hasBody() || !policy.accepts(call, bodies.of(routine), place)) {
                return false;
            }
        }
        return true;
    }

    private boolean isWorthGuessing(Node call, Routine routine, Surroundings place) {
        Bytecode code = routine.hasBody() ? bodies.of(routine) : null;
        return code != null && (place.inLoop() || code.returnsNewObject()) && policy.accepts(call, code, place);
    }

    private Node directCall(Node call, Routine routine) {
        graph.moveTo(call.position());
        return graph.node(Op.CALL, call.kind(), call.copyInputs()).with(routine).ofType(call.type());
    }

    private Block expandDirect(Block block, Node call) {
        Routine routine = call.routine();
        graph.moveTo(call.position());
        Node intrinsic = Intrinsics.replacement(world, graph, call);
        if (intrinsic != null) {
            call.replaceWith(block.add(intrinsic));
            return block;
        }
        Bytecode code = inlines && routine.hasBody() ? bodies.of(routine) : null;
        if (code == null || !policy.accepts(call, code, block.surroundings())) {
            block.add(call);
            return block;
        }
        List<Block> body = GraphBuilder.inline(world, graph, code, call, block.surroundings());
        Phis.simplify(body);
        List<Block> ends = new ArrayList<>(1);
        List<Node> results = new ArrayList<>(1);
        block.end(graph.jump(), body.get(0));
        policy.enter(routine, code);
        for (Block part : body) {
            Block end = expand(part);
            if (end.exit().op() == Op.RETURN) {
                ends.add(end);
                results.add(call.kind() == ValueKind.VOID ? call : end.exit().input(0));
            }
        }
        policy.leave();
        return join(call, ends, results, block.surroundings());
    }

    /** Leads the blocks to a new one, in which the call's value is theirs. With none, nothing reaches it. */
    private Block join(Node call, List<Block> ends, List<Node> results, Surroundings place) {
        Block joined = new Block(place);
        graph.moveTo(call.position());
        for (Block end : ends) {
            end.end(graph.jump(), joined);
        }
        if (call.kind() == ValueKind.VOID) {
            return joined;
        }
        if (ends.size() > 1) {
            Node phi = graph.node(Op.PHI, call.kind(), results.toArray(new Node[0]));
            joined.phis().add(phi.ofType(call.type()));
            call.replaceWith(phi);
        } else if (ends.isEmpty()) {
            call.replaceWith(graph.constant(call.kind(), 0));
        } else {
            call.replaceWith(results.get(0));
        }
        return joined;
    }
}
