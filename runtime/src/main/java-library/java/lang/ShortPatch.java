package java.lang;

/** Adds the primitive's class and the cache that boxing requires, and checks the range of what is parsed. */
final class ShortPatch {
    @SuppressWarnings("unchecked")
    public static final Class<Short> TYPE = short[].class.getComponentType();

    private static final Short[] CACHE = new Short[256];

    static {
        for (int i = 0; i < CACHE.length; i++) {
            CACHE[i] = new Short((short) (i - 128));
        }
    }

    @Existing
    private short value;

    public static Short valueOf(short value) {
        return value >= -128 && value <= 127 ? CACHE[value + 128] : new Short(value);
    }

    public static short parseShort(String text) {
        return parseShort(text, 10);
    }

    public static short parseShort(String text, int radix) {
        return (short) Digits.parseNarrow(text, radix, Short.MIN_VALUE);
    }

    public static int hashCode(short value) {
        return value;
    }

    public static int compare(short a, short b) {
        return a - b;
    }

    public int compareTo(ShortPatch other) {
        return compare(value, other.value);
    }

    public static int toUnsignedInt(short value) {
        return value & 0xffff;
    }

    public static String toString(short value) {
        return Digits.decimal(value);
    }

    public static Short valueOf(String text) {
        return valueOf(parseShort(text));
    }
}
