package dev.winnow.endtoend.random;

import java.util.List;

/** The types of a random program's values, each with literals that sit at its edges. */
enum Type {
    INT("int", "0", "1", "-1", "2", "3", "7", "31", "32", "255", "-129", "65536", "0x7fffffff", "0x80000000"),
    LONG("long", "0L", "1L", "-1L", "63L", "64L", "0x100000000L", "0x7fffffffffffffffL", "0x8000000000000000L"),
    FLOAT("float", "0f", "-0f", "1.5f", "-0.1f", "3e9f", "1e-45f", "3.4e38f", "Float.NaN", "16777217f"),
    DOUBLE("double", "0.0", "-0.0", "0.1", "-2.5", "1e19", "4.9e-324", "1e308", "Double.NaN", "(-1 / 0.0)"),
    BYTE("byte", "(byte) 0", "(byte) 1", "(byte) -1", "(byte) 127", "(byte) -128"),
    SHORT("short", "(short) 0", "(short) 2", "(short) -1", "(short) 32767", "(short) -32768"),
    CHAR("char", "(char) 0", "(char) 1", "'a'", "(char) 0x8000", "(char) 0xffff"),
    BOOLEAN("boolean", "true", "false"),
    NODE("C0", "(C0) null"),
    STEP("Step", "(Step) null"),
    INTS("int[]", "(int[]) null"),
    LONGS("long[]", "(long[]) null"),
    BYTES("byte[]", "(byte[]) null"),
    NODES("C0[]", "(C0[]) null");

    static final List<Type> NUMBERS = List.of(INT, INT, LONG, FLOAT, DOUBLE, BYTE, SHORT, CHAR);
    static final List<Type> ARRAYS = List.of(INTS, LONGS, BYTES, NODES);

    /** Weighted towards what the cull folds and what calls go through. */
    static final List<Type> ANY = List.of(
            INT, INT, INT, BOOLEAN, BOOLEAN, NODE, NODE, NODE, LONG, FLOAT, DOUBLE, BYTE, SHORT, CHAR, STEP, INTS,
            LONGS, BYTES, NODES);

    private final String spelling;
    private final List<String> literals;

    Type(String spelling, String... literals) {
        this.spelling = spelling;
        this.literals = List.of(literals);
    }

    List<String> literals() {
        return literals;
    }

    boolean isNumber() {
        return NUMBERS.contains(this);
    }

    boolean isWhole() {
        return isNumber() && this != FLOAT && this != DOUBLE;
    }

    Type element() {
        return switch (this) {
            case INTS -> INT;
            case LONGS -> LONG;
            case BYTES -> BYTE;
            case NODES -> NODE;
            default -> throw new IllegalStateException(this + " is no array");
        };
    }

    @Override
    public String toString() {
        return spelling;
    }
}
