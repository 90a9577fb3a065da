package java.lang;

/** Adds the primitive's class, the cache that boxing requires, and conversions to and from text. */
public final class LongPatch {
    @SuppressWarnings("unchecked")
    @Existing
    public static final Class<Long> TYPE = long[].class.getComponentType();

    /** The library's constant is one too high, and amendments are compiled against that. */
    @Existing
    public static final long MIN_VALUE = 1L << 63;

    private static final Long[] CACHE = new Long[256];

    static {
        for (int i = 0; i < CACHE.length; i++) {
            CACHE[i] = new Long(i - 128);
        }
    }

    public static Long valueOf(long value) {
        return value >= -128 && value <= 127 ? CACHE[(int) value + 128] : new Long(value);
    }

    public static long parseLong(String text, int radix) {
        return Digits.parse(text, radix, MIN_VALUE);
    }

    public static String toString(long value) {
        return Digits.decimal(value);
    }

    public static String toString(long value, int radix) {
        return Digits.signed(value, radix);
    }

    public static int numberOfLeadingZeros(long value) {
        int high = (int) (value >>> 32);
        return high == 0 ? 32 + Integer.numberOfLeadingZeros((int) value) : Integer.numberOfLeadingZeros(high);
    }

    public static int hashCode(long value) {
        return (int) (value ^ value >>> 32);
    }

    public static int compare(long a, long b) {
        return a < b ? -1 : a == b ? 0 : 1;
    }

    public static long max(long a, long b) {
        return Math.max(a, b);
    }

    public static long min(long a, long b) {
        return Math.min(a, b);
    }

    public static long sum(long a, long b) {
        return a + b;
    }

    public static long lowestOneBit(long value) {
        return value & -value;
    }

    public static long rotateLeft(long value, int distance) {
        return value << distance | value >>> -distance;
    }

    public static long rotateRight(long value, int distance) {
        return rotateLeft(value, -distance);
    }

    public static int numberOfTrailingZeros(long value) {
        return bitCount(~value & (value - 1));
    }

    public static Long valueOf(String text) {
        return valueOf(parseLong(text, 10));
    }

    public static String toBinaryString(long value) {
        return Digits.unsigned(value, 1);
    }

    public static String toOctalString(long value) {
        return Digits.unsigned(value, 3);
    }

    public static String toHexString(long value) {
        return Digits.unsigned(value, 4);
    }

    public static int signum(long value) {
        return compare(value, 0);
    }

    public static int compareUnsigned(long a, long b) {
        return compare(a + MIN_VALUE, b + MIN_VALUE);
    }

    public static int bitCount(long value) {
        long pairs = value - (value >>> 1 & 0x5555555555555555L);
        long nibbles = (pairs & 0x3333333333333333L) + (pairs >>> 2 & 0x3333333333333333L);
        return (int) ((nibbles + (nibbles >>> 4) & 0x0f0f0f0f0f0f0f0fL) * 0x0101010101010101L >>> 56);
    }

    public static long highestOneBit(long value) {
        return value & MIN_VALUE >>> numberOfLeadingZeros(value);
    }

    public static long reverseBytes(long value) {
        return (long) IntegerPatch.reverseBytes((int) value) << 32
                | IntegerPatch.reverseBytes((int) (value >>> 32)) & 0xffffffffL;
    }
}
