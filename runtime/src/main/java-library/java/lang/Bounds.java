package java.lang;

/** The index exceptions of strings, made here so that the methods that throw them stay small enough to inline. */
final class Bounds {
    private Bounds() {}

    static StringIndexOutOfBoundsException badIndex(int index) {
        return new StringIndexOutOfBoundsException(index);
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

    private static StringIndexOutOfBoundsException badRange(int begin, int end, int length) {
        return new StringIndexOutOfBoundsException("begin " + begin + ", end " + end + ", length " + length);
    }

    private static StringIndexOutOfBoundsException badCount(int offset, int count, int length) {
        return new StringIndexOutOfBoundsException("offset " + offset + ", count " + count + ", length " + length);
    }
}
