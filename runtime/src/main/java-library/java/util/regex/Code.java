package java.util.regex;

import java.util.Arrays;

/**
 * A piece of a program for {@link Machine}. An instruction is an operation and one operand. Jumps are relative, so a
 * piece can be copied anywhere.
 */
final class Code {
    /** Takes one character: the operand itself, or one of the set with that number. */
    static final int CHARACTER = 0;

    static final int SET = 1;

    /** Takes the text of the group whose start is in the operand's register, exactly or in any case. */
    static final int SAME_TEXT = 2;

    static final int SAME_LETTERS = 3;
    static final int JUMP = 4;

    /** Goes on, and jumps only if that fails; or the other way round. */
    static final int STAY_OR_JUMP = 5;

    static final int JUMP_OR_STAY = 6;

    /** Puts the position into a register. */
    static final int SAVE = 7;

    /** Ends the group of that register, which began at the position in the second register after it. */
    static final int CAPTURE = 8;

    /** Skips the next instruction if the position is still that in the register, which ends an empty loop. */
    static final int SKIP_IF_STUCK = 9;

    /** Tests the position by the letter of its escape. */
    static final int ANCHOR = 10;

    // Each of these runs the instructions that follow, as many as its operand says, as a program of their own.
    static final int AHEAD = 11;
    static final int NOT_AHEAD = 12;
    static final int BEHIND = 13;
    static final int NOT_BEHIND = 14;
    static final int ATOMIC = 15;

    /** Repetitions are written out, so nested counts multiply. */
    private static final int MOST_INSTRUCTIONS = 1 << 22;

    int[] words = new int[4];
    int length;

    Code add(int operation, int operand) {
        if (length == MOST_INSTRUCTIONS) {
            throw new IllegalArgumentException("The regular expression repeats too much");
        }
        if (2 * length == words.length) {
            words = Arrays.copyOf(words, 2 * words.length);
        }
        words[2 * length] = operation;
        words[2 * length++ + 1] = operand;
        return this;
    }

    Code add(Code other) {
        for (int i = 0; i < other.length; i++) {
            add(other.words[2 * i], other.words[2 * i + 1]);
        }
        return this;
    }
}
