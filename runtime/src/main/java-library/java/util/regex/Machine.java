package java.util.regex;

import java.util.Arrays;
import java.util.BitSet;

/** Runs a pattern's {@link Code} on one text. It backtracks through a stack of its own, so long texts are safe. */
final class Machine {
    static final int NONE = -1;

    final String text;
    int regionStart;
    int regionEnd;
    int lastEnd;

    private final PatternPatch pattern;
    private final int[] words;
    private final int[] registers;

    /** Pairs: an instruction and the position to go on from there, or a register's complement and its old value. */
    private int[] trail = new int[32];

    private int top;
    private int depth;

    /** Since the last match: how often a loop's body was entered, and for each such instruction at which positions. */
    private long rounds;

    private BitSet[] tried;
    private boolean triedWhole;

    Machine(PatternPatch pattern, String text) {
        this.pattern = pattern;
        this.text = text;
        words = pattern.code.words;
        registers = new int[pattern.loopCount + Parser.REGISTERS_PER_GROUP * (pattern.groupCount + 1)];
        regionEnd = text.length();
    }

    /** Whether the pattern matches from a position, and up to the region's end if that is asked for. */
    boolean matchesAt(int start, boolean whole) {
        // Most attempts of a search fail at their first character, and need no registers for that.
        if (pattern.code.length > 0 && words[0] <= Code.SET && execute(words[0], words[1], 0, start) == NONE) {
            return false;
        }
        Arrays.fill(registers, NONE);
        top = 0;
        depth = 0;
        if (whole != triedWhole) {
            forgetRounds();
            triedWhole = whole;
        }
        int end = run(0, pattern.code.length, start, whole ? regionEnd : NONE);
        if (end != NONE) {
            forgetRounds();
        }
        registers[pattern.loopCount] = start;
        registers[pattern.loopCount + 1] = end;
        return end != NONE;
    }

    private void forgetRounds() {
        rounds = 0;
        tried = null;
    }

    /**
     * Whether a round of a loop has been tried from this position before, and so has failed. Without this, a loop in a
     * loop takes exponential time. It holds only where nothing else decides the outcome: no reference to a group, no
     * enclosing program, and no enclosing round that is still empty. Short searches do not pay for it.
     */
    private boolean hasFailed(int at, int position) {
        if (++rounds <= text.length() || depth > 1 || pattern.hasReferences) {
            return false;
        }
        for (int loop = 0; loop < pattern.loopCount; loop++) {
            if (registers[loop] == position) {
                return false;
            }
        }
        tried = tried != null ? tried : new BitSet[pattern.code.length];
        tried[at] = tried[at] != null ? tried[at] : new BitSet();
        boolean before = tried[at].get(position);
        tried[at].set(position);
        return before;
    }

    /** A group's start at 0 and its end at 1. */
    int bound(int group, int side) {
        return register(Parser.REGISTERS_PER_GROUP * group + side);
    }

    private int register(int number) {
        return pattern.loopCount + number < registers.length ? registers[pattern.loopCount + number] : NONE;
    }

    private void store(int number, int value) {
        push(~(pattern.loopCount + number), register(number));
        registers[pattern.loopCount + number] = value;
    }

    private void push(int first, int second) {
        if (top == trail.length) {
            trail = Arrays.copyOf(trail, 2 * top);
        }
        trail[top++] = first;
        trail[top++] = second;
    }

    /** Gives the position where a stretch of instructions ends, or NONE. A success cannot be backtracked into. */
    private int run(int next, int stop, int position, int wantedEnd) {
        int bottom = top;
        depth++;
        while (next < stop || (wantedEnd != NONE && position != wantedEnd)) {
            if (next == stop) {
                position = NONE;
            } else {
                int operation = words[2 * next];
                int operand = words[2 * next + 1];
                position = execute(operation, operand, next, position);
                next += stride(operation, operand, position);
            }
            while (position == NONE) {
                if (top == bottom) {
                    depth--;
                    return NONE;
                }
                top -= 2;
                if (trail[top] < 0) {
                    registers[~trail[top]] = trail[top + 1];
                } else {
                    next = trail[top];
                    position = trail[top + 1];
                }
            }
        }
        forgetChoices(bottom);
        depth--;
        return position;
    }

    private void forgetChoices(int bottom) {
        int end = top;
        top = bottom;
        for (int i = bottom; i < end; i += 2) {
            if (trail[i] < 0) {
                push(trail[i], trail[i + 1]);
            }
        }
    }

    private int stride(int operation, int operand, int position) {
        if (operation == Code.JUMP || operation == Code.JUMP_OR_STAY) {
            return operand;
        }
        if (operation == Code.SKIP_IF_STUCK) {
            return register(operand) == position ? 2 : 1;
        }
        return operation >= Code.AHEAD ? operand + 1 : 1;
    }

    /** Gives the position after the instruction, or NONE if that fails. */
    private int execute(int operation, int operand, int at, int position) {
        switch (operation) {
            case Code.CHARACTER:
            case Code.SET:
                if (position >= regionEnd) {
                    return NONE;
                }
                int c = Character.codePointAt(text, position);
                boolean fits = operation == Code.CHARACTER ? c == operand : pattern.sets[operand].test(c);
                return fits ? position + Character.charCount(c) : NONE;
            case Code.SAME_TEXT:
            case Code.SAME_LETTERS:
                int start = register(operand);
                int length = register(operand + 1) - start;
                boolean same = start != NONE
                        && position + length <= regionEnd
                        && text.regionMatches(operation == Code.SAME_LETTERS, position, text, start, length);
                return same ? position + length : NONE;
            case Code.STAY_OR_JUMP:
            case Code.JUMP_OR_STAY:
                push(at + (operation == Code.STAY_OR_JUMP ? operand : 1), position);
                return position;
            case Code.SAVE:
                if (operand < 0 && hasFailed(at, position)) {
                    return NONE;
                }
                store(operand, position);
                return position;
            case Code.CAPTURE:
                store(operand, register(operand + 2));
                store(operand + 1, position);
                return position;
            case Code.ANCHOR:
                return isAt(operand, position) ? position : NONE;
            case Code.AHEAD:
            case Code.NOT_AHEAD:
                return (run(at + 1, at + 1 + operand, position, NONE) != NONE) == (operation == Code.AHEAD)
                        ? position
                        : NONE;
            case Code.BEHIND:
            case Code.NOT_BEHIND:
                return endsAt(at + 1, at + 1 + operand, position) == (operation == Code.BEHIND) ? position : NONE;
            case Code.ATOMIC:
                return run(at + 1, at + 1 + operand, position, NONE);
            default:
                return position;
        }
    }

    /** Without a loop or a reference, each instruction takes two units of text at most. */
    private boolean endsAt(int first, int stop, int position) {
        int earliest = Math.max(regionStart, position - 2 * (stop - first));
        for (int i = first; i < stop; i++) {
            int operation = words[2 * i];
            if (operation == Code.SAME_TEXT
                    || operation == Code.SAME_LETTERS
                    || (operation == Code.JUMP && words[2 * i + 1] < 0)) {
                earliest = regionStart;
            }
        }
        for (int start = position; start >= earliest; start--) {
            if (run(first, stop, start, position) != NONE) {
                return true;
            }
        }
        return false;
    }

    private boolean isAt(int anchor, int position) {
        boolean atEnd = position == regionEnd;
        boolean insideBreak = position > 0 && text.startsWith("\r\n", position - 1);
        boolean beforeBreak = !atEnd && !insideBreak && CharacterSets.endsLine(text.charAt(position));
        switch (anchor) {
            case 'A':
                return position == regionStart;
            case 'G':
                return position == lastEnd;
            case 'z':
                return atEnd;
            case 'Z':
                return atEnd || (beforeBreak && regionEnd - position <= (text.startsWith("\r\n", position) ? 2 : 1));
            case '$':
                return atEnd || beforeBreak;
            case '^':
                return !atEnd
                        && (position == regionStart
                                || (!insideBreak && CharacterSets.endsLine(text.charAt(position - 1))));
            default:
                boolean afterWord = position > regionStart && isInWord(Character.codePointBefore(text, position));
                boolean beforeWord = !atEnd && isInWord(Character.codePointAt(text, position));
                return (afterWord != beforeWord) == (anchor == 'b');
        }
    }

    private static boolean isInWord(int c) {
        return c == '_' || Character.isLetterOrDigit(c);
    }
}
