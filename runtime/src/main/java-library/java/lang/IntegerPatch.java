package java.lang;

/** Adds the primitive's class, the cache that boxing requires, and conversions to and from text. */
final class IntegerPatch {
    @SuppressWarnings("unchecked")
    @Existing
    public static final Class<Integer> TYPE = int[].class.getComponentType();

    private static final Integer[] CACHE = new Integer[256];

    @Removed
    private static char[] DIGITS;

    static {
        for (int i = 0; i < CACHE.length; i++) {
            CACHE[i] = new Integer(i - 128);
        }
    }

    @Existing
    private int value;

    public static Integer valueOf(int value) {
        return value >= -128 && value <= 127 ? CACHE[value + 128] : new Integer(value);
    }

    public static Integer valueOf(String text) {
        return valueOf(parseInt(text, 10));
    }

    public static Integer valueOf(String text, int radix) {
        return valueOf(parseInt(text, radix));
    }

    public static int parseInt(String text, int radix) {
        return (int) Digits.parse(text, radix, Integer.MIN_VALUE);
    }

    public static String toString(int value) {
        return Digits.decimal(value);
    }

    public static String toString(int value, int radix) {
        return Digits.signed(value, radix);
    }

    @Replaces
    private static String intToBinaryString(int value) {
        return Digits.unsigned(value & 0xffffffffL, 1);
    }

    public static String intToOctalString(int value) {
        return Digits.unsigned(value & 0xffffffffL, 3);
    }

    public static String intToHexString(int value, int minimumWidth) {
        String digits = Digits.unsigned(value & 0xffffffffL, 4);
        while (digits.length() < minimumWidth) {
            digits = "0".concat(digits);
        }
        return digits;
    }

    public static int hashCode(int value) {
        return value;
    }

    public static int compare(int a, int b) {
        return a < b ? -1 : a == b ? 0 : 1;
    }

    public int compareTo(IntegerPatch other) {
        return compare(value, other.value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof IntegerPatch && ((IntegerPatch) other).value == value;
    }

    public static int max(int a, int b) {
        return Math.max(a, b);
    }

    public static int min(int a, int b) {
        return Math.min(a, b);
    }

    public static int sum(int a, int b) {
        return a + b;
    }

    public static int lowestOneBit(int value) {
        return value & -value;
    }

    public static int rotateLeft(int value, int distance) {
        return value << distance | value >>> -distance;
    }

    public static int rotateRight(int value, int distance) {
        return rotateLeft(value, -distance);
    }

    public static int numberOfTrailingZeros(int value) {
        return bitCount(~value & (value - 1));
    }

    public static long toUnsignedLong(int value) {
        return value & 0xffffffffL;
    }

    public static String toUnsignedString(int value) {
        return Digits.decimal(toUnsignedLong(value));
    }

    public static int compareUnsigned(int a, int b) {
        return compare(a + Integer.MIN_VALUE, b + Integer.MIN_VALUE);
    }

    public static int bitCount(int value) {
        return LongPatch.bitCount(toUnsignedLong(value));
    }

    public static int highestOneBit(int value) {
        return (int) LongPatch.highestOneBit(toUnsignedLong(value));
    }

    public static int reverseBytes(int value) {
        return value << 24 | (value & 0xff00) << 8 | value >>> 8 & 0xff00 | value >>> 24;
    }
}
