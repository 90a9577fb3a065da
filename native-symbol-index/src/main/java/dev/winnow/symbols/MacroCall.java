package dev.winnow.symbols;

import static dev.winnow.symbols.Macro.CLOSE;
import static dev.winnow.symbols.Macro.COMMA;
import static dev.winnow.symbols.Macro.OPEN;
import static dev.winnow.symbols.Macro.OTHER;
import static dev.winnow.symbols.Macro.PASTE;
import static dev.winnow.symbols.Macro.STRINGIZE;

import java.util.List;

/** One definition with the arguments of one use, as they were written. Substitution follows C23 6.10.5. */
final class MacroCall {
    private static final int[] NO_TOKENS = {};
    /** A mangled name of this length would not fit a class file. */
    private static final int MAX_PASTED_BYTES = 1 << 16;

    private final Macro macro;
    private final List<int[]> written;
    private final IdentifierTable table;
    private final IntList pasted;
    private final Allowance allowance;

    private final IntList result = new IntList();
    /** Whether the last token of the result came from pasting and has not been noted. */
    private boolean lastIsPasted;

    /** Each identifier that pasting makes is added to {@code pasted}. */
    MacroCall(Macro macro, List<int[]> written, IdentifierTable table, IntList pasted, Allowance allowance) {
        this.macro = macro;
        this.written = written;
        this.table = table;
        this.pasted = pasted;
        this.allowance = allowance;
    }

    /** Returns, for each parameter, whether the body uses it anywhere other than next to {@code #} or {@code ##}. */
    boolean[] expandedParameters() {
        boolean[] expanded = new boolean[written.size()];
        int[] body = macro.body();
        for (int index = 0; index < body.length; index++) {
            if (Macro.isParameter(body[index]) && !isOperand(index)) {
                expanded[Macro.FIRST_PARAMETER - body[index]] = true;
            }
        }
        return expanded;
    }

    private boolean isOperand(int index) {
        int[] body = macro.body();
        return (index > 0 && (body[index - 1] == PASTE || body[index - 1] == STRINGIZE))
                || (index + 1 < body.length && body[index + 1] == PASTE);
    }

    /** Returns the body with the arguments in place and the pasting done. */
    int[] substitute(int[][] expanded) {
        result.clear();
        int[] body = macro.body();
        allowance.spend(body.length + 1);
        boolean pasting = false;
        boolean leftIsEmpty = true;
        int optionalEnd = -1;
        for (int index = 0; index < body.length && allowance.remains(); index++) {
            int token = body[index];
            int[] operand;
            if (token == PASTE) {
                pasting = true;
                continue;
            } else if (index == optionalEnd) {
                continue;
            } else if (token == Macro.IF_VARIADIC) {
                optionalEnd = closing(body, index + 1);
                if (written.get(written.size() - 1).length > 0) {
                    index++;
                    continue;
                }
                index = optionalEnd;
                operand = NO_TOKENS;
            } else if (token == STRINGIZE && index + 1 < body.length && Macro.isParameter(body[index + 1])) {
                index++;
                operand = new int[] {OTHER};
            } else if (Macro.isParameter(token)) {
                int parameter = Macro.FIRST_PARAMETER - token;
                operand = isOperand(index) ? written.get(parameter) : expanded[parameter];
                boolean isRest = macro.isVariadic() && parameter == written.size() - 1;
                if (pasting && isRest && operand.length == 0 && !leftIsEmpty && last() == COMMA) {
                    // GNU C: ", ## __VA_ARGS__" loses its comma when there are no more arguments.
                    result.removeLast();
                    pasting = false;
                }
            } else {
                operand = new int[] {token};
            }
            append(operand, pasting && !leftIsEmpty);
            leftIsEmpty = operand.length == 0 && (leftIsEmpty || !pasting);
            pasting = false;
        }
        noteLast();
        return result.toArray();
    }

    private int closing(int[] body, int open) {
        int depth = 0;
        int index = open;
        for (; index < body.length; index++) {
            if (body[index] == OPEN) {
                depth++;
            } else if (body[index] == CLOSE && --depth <= 0) {
                break;
            }
        }
        allowance.spend(index - open);
        return index;
    }

    private void append(int[] operand, boolean pasting) {
        allowance.spend(operand.length);
        for (int index = 0; index < operand.length; index++) {
            int token = operand[index];
            if (index == 0 && pasting && canPaste(last(), token)) {
                int joined = table.concatenate(result.removeLast(), token);
                allowance.spend(table.length(joined));
                result.add(joined);
                lastIsPasted = true;
            } else {
                noteLast();
                result.add(token);
            }
        }
    }

    private boolean canPaste(int left, int right) {
        return Macro.isIdentifier(left)
                && Macro.isIdentifier(right)
                && table.length(left) <= MAX_PASTED_BYTES - table.length(right);
    }

    private int last() {
        return result.get(result.size() - 1);
    }

    private void noteLast() {
        if (lastIsPasted) {
            pasted.add(last());
            lastIsPasted = false;
        }
    }
}
