package dev.winnow.translate.ir;

/** A C variable that is assigned more than once, outside single-assignment form. */
public final class Variable {
    private final int id;
    private final Kind kind;
    private final boolean survivesThrow;

    Variable(int id, Kind kind, boolean survivesThrow) {
        this.id = id;
        this.kind = kind;
        this.survivesThrow = survivesThrow;
    }

    /** The position in {@link Graph#variables()}. */
    public int id() {
        return id;
    }

    public Kind kind() {
        return kind;
    }

    /** Whether a handler reads it, so that it has to keep its value across a {@code longjmp}. */
    public boolean survivesThrow() {
        return survivesThrow;
    }
}
