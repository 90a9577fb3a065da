package dev.winnow.cull.report;

import org.jspecify.annotations.Nullable;

/**
 * One class, method or field of the inputs. A keeper is the name of a method entry whose body is kept, or else the
 * description of a root.
 *
 * @param name such as {@code a.B}, {@code a.B.size(int,java.lang.String):long} or {@code a.B.count:int}
 * @param by the keeper that first reached a kept item
 * @param on for a method that a virtual call reached, the class of the object
 * @param instantiatedBy for a class, the keeper that first made an instance
 */
public record Entry(
        Kind kind,
        String name,
        State state,
        @Nullable String by,
        @Nullable String on,
        @Nullable String instantiatedBy) {

    public enum State {
        KEPT("kept"),
        /** A method that never runs, but has to stay for linking. It counts as kept. */
        DECLARED("declared"),
        REMOVED("removed");

        final String word;

        State(String word) {
            this.word = word;
        }
    }

    public boolean isKept() {
        return state != State.REMOVED;
    }
}
