package java.lang;

/** The innermost loops of strings, in C. Nothing is checked: callers have made sure that the ranges exist. */
final class Chars {
    private Chars() {}

    /** How many characters are the same at the start of both ranges. */
    static native int commonPrefix(char[] a, int aStart, char[] b, int bStart, int length);

    static native char[] copyOf(char[] chars, int start, int length);
}
