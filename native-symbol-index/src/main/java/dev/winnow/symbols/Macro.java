package dev.winnow.symbols;

import java.util.Arrays;

/**
 * One definition of a macro. A token is an int: an identifier's number in the table, or one of the negative values
 * here.
 */
final class Macro {
    static final int OPEN = -1;
    static final int CLOSE = -2;
    static final int COMMA = -3;
    static final int PASTE = -4;
    static final int STRINGIZE = -5;
    static final int ELLIPSIS = -6;
    /** {@code __VA_OPT__}. */
    static final int IF_VARIADIC = -7;
    /** A literal, or punctuation that means nothing to the preprocessor. */
    static final int OTHER = -8;
    /** In a body, parameter {@code n} is {@code FIRST_PARAMETER - n}. */
    static final int FIRST_PARAMETER = -9;

    /** The parameter count of a macro that takes no parentheses. */
    static final int OBJECT_LIKE = -1;

    private int name;
    private final int parameterCount;
    private final boolean variadic;
    private final int[] body;

    /** The last parameter of a variadic macro stands for all the remaining arguments. */
    Macro(int name, int parameterCount, boolean variadic, int[] body) {
        this.name = name;
        this.parameterCount = parameterCount;
        this.variadic = variadic;
        this.body = body;
    }

    static boolean isIdentifier(int token) {
        return token >= 0;
    }

    static boolean isParameter(int token) {
        return token <= FIRST_PARAMETER;
    }

    int name() {
        return name;
    }

    int parameterCount() {
        return parameterCount;
    }

    boolean isVariadic() {
        return variadic;
    }

    int[] body() {
        return body;
    }

    /** Returns whether the body can paste an identifier together, which {@code , ## __VA_ARGS__} cannot. */
    boolean pastes() {
        for (int index = 1; index + 1 < body.length; index++) {
            if (body[index] == PASTE && body[index - 1] != COMMA) {
                return true;
            }
        }
        return false;
    }

    /** Moves the identifiers to another table's numbers. */
    void renumber(int[] numbers) {
        name = numbers[name];
        for (int index = 0; index < body.length; index++) {
            if (isIdentifier(body[index])) {
                body[index] = numbers[body[index]];
            }
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Macro macro
                && name == macro.name
                && parameterCount == macro.parameterCount
                && variadic == macro.variadic
                && Arrays.equals(body, macro.body);
    }

    @Override
    public int hashCode() {
        return 31 * name + Arrays.hashCode(body);
    }
}
