package dev.winnow.translate.ir;

/**
 * A C variable that is assigned more than once, outside single-assignment form.
 *
 * @param id the position in {@link Graph#variables()}
 * @param isVolatile whether it has to be in memory, to keep its value across a {@code longjmp} or an object reachable
 */
public record Variable(int id, ValueKind kind, boolean isVolatile) {}
