package dev.winnow.translate.ir;

/** The computational type of a value, in the order in which the JVM's typed opcodes list them. */
public enum ValueKind {
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    OBJECT,
    VOID;

    /** The kind of the type whose descriptor starts with the given character. */
    public static ValueKind of(char descriptor) {
        return switch (descriptor) {
            case 'J' -> LONG;
            case 'F' -> FLOAT;
            case 'D' -> DOUBLE;
            case 'L', '[' -> OBJECT;
            case 'V' -> VOID;
            default -> INT;
        };
    }

    /** The kind of the opcode at this distance from the first of its family, as {@code DLOAD - ILOAD}. */
    public static ValueKind ofOpcode(int distance) {
        return of("IJFDL".charAt(distance));
    }

    /** How many local variables or stack slots a value takes. */
    public int slots() {
        return this == LONG || this == DOUBLE ? 2 : 1;
    }

    public boolean isFloatingPoint() {
        return this == FLOAT || this == DOUBLE;
    }
}
