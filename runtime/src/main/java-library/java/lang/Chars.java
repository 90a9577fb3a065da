package java.lang;

/** The innermost loops of strings, in C. Nothing is checked: callers have made sure that the ranges exist. */
final class Chars {
    private Chars() {}

    /** How many characters are the same at the start of both ranges. */
    static native int commonPrefix(char[] a, int aStart, char[] b, int bStart, int length);

    static native char[] copyOf(char[] chars, int start, int length);

    static native boolean isAscii(char[] chars, int start, int length);

    /** The low byte of each character. */
    static native byte[] narrowed(char[] chars, int start, int length);

    /** Copies bytes to the start of the characters while they are ASCII, and gives their count. */
    static native int widenAscii(byte[] bytes, int start, int length, char[] chars);

    static char[] allocate(long length) {
        if (length > Integer.MAX_VALUE) {
            throw new OutOfMemoryError("Required length exceeds implementation limit");
        }
        return new char[(int) length];
    }
}
