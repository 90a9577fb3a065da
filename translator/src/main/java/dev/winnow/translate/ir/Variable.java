package dev.winnow.translate.ir;

import org.jspecify.annotations.Nullable;

/**
 * A C variable that is assigned more than once, outside single-assignment form.
 *
 * @param id the position in {@link Graph#variables()}
 * @param isVolatile whether it has to be in memory, to keep its value across a {@code longjmp} or an object reachable
 * @param name its name in Java, if it is there for a debugger
 */
public record Variable(
        int id,
        ValueKind kind,
        boolean isVolatile,
        @Nullable String name) {}
