package dev.winnow.cull.reach;

import dev.winnow.symbols.Location;
import org.jspecify.annotations.Nullable;

/** Why a {@link Mark} holds. */
public sealed interface Reason {
    /** A reason that depends on no other mark. */
    sealed interface Root extends Reason {}

    record MainMethod() implements Root {}

    record NamedInNative(Location location, String symbol) implements Root {}

    /** @param file the rule file, or its place inside a jar */
    record MatchedRule(String file, int line, String text) implements Root {}

    record NeededByRuntime(String what) implements Root {}

    record NamedInResource(String location) implements Root {}

    /** An instruction of a live method, at this offset in its code, uses the item. */
    record UsedBy(Mark user, int bytecodeOffset) implements Reason {}

    /**
     * @param how the item's relation to the cause's, to be read between them: {@code "is a supertype of"}
     * @param guess the guess about reflection in the cause's code that this rests on, if any
     */
    record ImpliedBy(Mark cause, String how, @Nullable GuessAt guess) implements Reason {
        public ImpliedBy(Mark cause, String how) {
            this(cause, how, null);
        }
    }

    /** A guess by its name, and the call for which it was made. */
    record GuessAt(String name, String call, int bytecodeOffset) {}

    /** A virtual call selects the method in a class that is instantiated. It takes both. */
    record Dispatched(Mark call, Mark allocation) implements Reason {}
}
