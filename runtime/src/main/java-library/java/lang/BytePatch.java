package java.lang;

/** Adds the primitive's class and the cache that boxing requires, and checks the range of what is parsed. */
final class BytePatch {
    @SuppressWarnings("unchecked")
    @Existing
    public static final Class<Byte> TYPE = byte[].class.getComponentType();

    private static final Byte[] CACHE = new Byte[256];

    static {
        for (int i = 0; i < CACHE.length; i++) {
            CACHE[i] = new Byte((byte) (i - 128));
        }
    }

    @Existing
    private byte value;

    public static Byte valueOf(byte value) {
        return CACHE[value + 128];
    }

    public static byte parseByte(String text) {
        return parseByte(text, 10);
    }

    public static byte parseByte(String text, int radix) {
        return (byte) Digits.parseNarrow(text, radix, Byte.MIN_VALUE);
    }

    public static int hashCode(byte value) {
        return value;
    }

    public static int compare(byte a, byte b) {
        return a - b;
    }

    public int compareTo(BytePatch other) {
        return compare(value, other.value);
    }

    public static int toUnsignedInt(byte value) {
        return value & 0xff;
    }

    public static String toString(byte value) {
        return Digits.decimal(value);
    }

    public static Byte valueOf(String text) {
        return valueOf(parseByte(text));
    }
}
