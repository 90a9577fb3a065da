package dev.winnow.cull.reach;

import dev.winnow.symbols.Location;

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

    /** @param how the item's relation to the cause's, to be read between them: {@code "is a supertype of"} */
    record ImpliedBy(Mark cause, String how) implements Reason {}

    /** A virtual call selects the method in a class that is instantiated. It takes both. */
    record Dispatched(Mark call, Mark allocation) implements Reason {}
}
