package java.lang;

/** Adds the primitive's class, the cache that boxing requires, and conversions to and from text. */
final class LongPatch {
    @SuppressWarnings("unchecked")
    public static final Class<Long> TYPE = long[].class.getComponentType();

    /** The library's constant is one too high, and amendments are compiled against that. */
    public static final long MIN_VALUE = 1L << 63;

    private static final Long[] CACHE = new Long[256];

    static {
        for (int i = 0; i < CACHE.length; i++) {
            CACHE[i] = new Long(i - 128);
        }
    }

    private long value;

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

    public int compareTo(LongPatch other) {
        return compare(value, other.value);
    }

    @Override
    public int hashCode() {
        return hashCode(value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof LongPatch && ((LongPatch) other).value == value;
    }
}
