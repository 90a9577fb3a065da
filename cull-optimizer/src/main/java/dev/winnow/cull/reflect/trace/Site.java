package dev.winnow.cull.reflect.trace;

import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place in a live method that may reflect. Sites are compared by identity. */
public final class Site {
    private final Mark user;
    private final int offset;
    private final String call;
    private final List<Step> steps;

    private @Nullable Reason lastGuess;
    private String lastGuessName = "";

    private Site(Mark user, int offset, String call, List<Step> steps) {
        this.user = user;
        this.offset = offset;
        this.call = call;
        this.steps = steps;
    }

    /** An instruction that calls the method. */
    public static Site of(Wiring wiring, Mark user, int offset, MethodInfo callee) {
        List<Step> steps = wiring.stepsAt((MethodInfo) user.item(), offset, callee);
        return new Site(user, offset, name(callee.owner().name(), callee.name()), steps);
    }

    public static Site of(Mark user, Step call) {
        return new Site(user, call.offset, name(call.owner(), call.name()), List.of(call));
    }

    /** A site whose operands are not in sight, as when the method is itself called by reflection. */
    public static Site without(Mark user, int offset, String call) {
        return new Site(user, offset, call, List.of());
    }

    /** Such as {@code Class.forName}. */
    public static String name(String owner, String method) {
        return owner.substring(owner.lastIndexOf('/') + 1).replace('$', '.') + "." + method;
    }

    public Mark user() {
        return user;
    }

    public MethodInfo method() {
        return (MethodInfo) user.item();
    }

    public int offset() {
        return offset;
    }

    public String call() {
        return call;
    }

    /** The instruction, unless there is none or one in each of several releases. */
    public @Nullable Step step() {
        return steps.size() == 1 ? steps.get(0) : null;
    }

    public Step operand(int index) {
        if (steps.size() == 1) {
            return steps.get(0).operand(index);
        }
        return Step.anyOf(steps.stream().map(step -> step.operand(index)).toList());
    }

    public List<Step> operands() {
        return steps.stream().flatMap(step -> step.operands.stream()).toList();
    }

    /** The operands without the receiver. */
    public List<Step> arguments() {
        return steps.stream()
                .flatMap(step -> step.operands.stream().skip(step.hasReceiver() ? 1 : 0))
                .toList();
    }

    /** The reason for what the JDK may use of any class, once this is called. No guess is needed for that. */
    public Reason mayUse() {
        return new Reason.ImpliedBy(user, "could be reached by " + call + " in");
    }

    /** The reason for what a guess keeps for this site. */
    public Reason guessed(String guess) {
        if (lastGuess == null || !guess.equals(lastGuessName)) {
            lastGuessName = guess;
            lastGuess = new Reason.ImpliedBy(
                    user, "could be reached by " + call + " in", new Reason.GuessAt(guess, call, offset));
        }
        return lastGuess;
    }

    /** The reason for what this call is proven to reach. */
    public Reason uses() {
        return new Reason.UsedBy(user, offset);
    }
}
