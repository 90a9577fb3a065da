package dev.winnow.translate.ir;

/** A C variable that is assigned more than once, outside single-assignment form. */
public final class Variable {
    private final int id;
    private final ValueKind kind;
    private final boolean isVolatile;

    Variable(int id, ValueKind kind, boolean isVolatile) {
        this.id = id;
        this.kind = kind;
        this.isVolatile = isVolatile;
    }

    /** The position in {@link Graph#variables()}. */
    public int id() {
        return id;
    }

    public ValueKind kind() {
        return kind;
    }

    /** Whether it has to be in memory: to keep its value across a {@code longjmp}, or to keep an object reachable. */
    public boolean isVolatile() {
        return isVolatile;
    }
}
