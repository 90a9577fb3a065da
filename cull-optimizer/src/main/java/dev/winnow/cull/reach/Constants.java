package dev.winnow.cull.reach;

import org.objectweb.asm.Opcodes;

/**
 * Sets of ints as the bits of a long: one bit each for -1 to 61, which covers flags, modes and most named constants,
 * and one for all others. A reference is 0 when null and 1 otherwise.
 */
final class Constants {
    static final long NONE = 0;
    static final long ANY = -1;
    static final long NULL = of(0);
    static final long NOT_NULL = of(1);

    private static final int LOWEST = -1;
    private static final int HIGHEST = 61;
    private static final long OTHERS = Long.MIN_VALUE;

    private Constants() {}

    static long of(int constant) {
        return constant < LOWEST || constant > HIGHEST ? OTHERS : 1L << (constant - LOWEST);
    }

    /**
     * The set after storing in a variable whose descriptor starts with this character. One that is full becomes {@link
     * #ANY}, which nothing needs to watch; so does one that the store may truncate.
     */
    static long storedAs(char type, long set) {
        boolean unknown =
                switch (type) {
                    case 'Z', 'L', '[' -> set != NONE && set != NULL && set != NOT_NULL;
                    case 'C' -> (set & (OTHERS | of(-1))) != 0;
                    case 'B', 'S' -> (set & OTHERS) != 0;
                    default -> false;
                };
        return unknown ? ANY : set;
    }

    /** Whether some pair of members makes this conditional jump be taken, or not be taken. */
    static boolean mayJump(int opcode, boolean taken, long left, long right) {
        if (left == NONE || right == NONE) {
            return false;
        }
        // Opcodes come in pairs of a comparison and its opposite: equal, less, greater.
        int comparison = opcode >= Opcodes.IFNULL ? opcode - Opcodes.IFNULL : (opcode - Opcodes.IFEQ) % 6;
        boolean holds = taken == (comparison % 2 == 0);
        if (comparison < 2) {
            return holds ? (left & right) != 0 : left != right || Long.bitCount(left) > 1 || left == OTHERS;
        }
        if (left < 0 || right < 0) {
            return true;
        }
        long lower = comparison < 4 ? left : right;
        long higher = comparison < 4 ? right : left;
        return holds
                ? Long.lowestOneBit(lower) < Long.highestOneBit(higher)
                : Long.highestOneBit(lower) >= Long.lowestOneBit(higher);
    }

    /** The set without the constant, as far as the set can tell it from others. */
    static long without(long set, int constant) {
        return set & ~(of(constant) & ~OTHERS);
    }
}
