package java.lang;

/** The index exceptions of strings, made here so that the methods that throw them stay small enough to inline. */
final class Bounds {
    private Bounds() {}

    static void checkIndex(int index, int length) {
        if (index < 0 || index >= length) {
            throw badIndex(index, length);
        }
    }

    static void checkRange(int begin, int end, int length) {
        if (begin < 0 || begin > end || end > length) {
            throw badRange(begin, end, length);
        }
    }

    static void checkCount(int offset, int count, int length) {
        if (offset < 0 || count < 0 || offset > length - count) {
            throw badCount(offset, count, length);
        }
    }

    static StringIndexOutOfBoundsException badIndex(int index, int length) {
        return SystemPatch.isAtLeast21()
                ? outOfBounds("Index " + index, length)
                : new StringIndexOutOfBoundsException(index);
    }

    private static StringIndexOutOfBoundsException badRange(int begin, int end, int length) {
        return SystemPatch.isAtLeast21()
                ? outOfBounds("Range [" + begin + ", " + end + ")", length)
                : new StringIndexOutOfBoundsException("begin " + begin + ", end " + end + ", length " + length);
    }

    private static StringIndexOutOfBoundsException badCount(int offset, int count, int length) {
        return SystemPatch.isAtLeast21()
                ? outOfBounds("Range [" + offset + ", " + offset + " + " + count + ")", length)
                : new StringIndexOutOfBoundsException("offset " + offset + ", count " + count + ", length " + length);
    }

    private static StringIndexOutOfBoundsException outOfBounds(String what, int length) {
        return new StringIndexOutOfBoundsException(what + " out of bounds for length " + length);
    }
}
