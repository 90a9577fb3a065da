package dev.winnow.translate.ir;

/** A comparison, in the order of the JVM's branch opcodes. With a NaN, only {@link #NOT_EQUAL} holds. */
public enum Relation {
    EQUAL("=="),
    NOT_EQUAL("!="),
    LESS("<"),
    GREATER_OR_EQUAL(">="),
    GREATER(">"),
    LESS_OR_EQUAL("<=");

    private static final Relation[] ALL = values();

    private final String operator;

    Relation(String operator) {
        this.operator = operator;
    }

    /** The condition of the opcode at this distance from the first of its family, as {@code IFLT - IFEQ}. */
    public static Relation ofOpcode(int distance) {
        return ALL[distance];
    }

    public String operator() {
        return operator;
    }

    /** The opposite for integers and references. */
    public Relation negated() {
        return ALL[ordinal() ^ 1];
    }

    /** Whether the condition holds for operands that compare as given: negative, zero or positive. */
    public boolean holds(int comparison) {
        return switch (this) {
            case EQUAL -> comparison == 0;
            case NOT_EQUAL -> comparison != 0;
            case LESS -> comparison < 0;
            case GREATER_OR_EQUAL -> comparison >= 0;
            case GREATER -> comparison > 0;
            case LESS_OR_EQUAL -> comparison <= 0;
        };
    }
}
