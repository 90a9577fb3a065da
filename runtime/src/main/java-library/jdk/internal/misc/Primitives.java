package jdk.internal.misc;

/**
 * Values whose type is known only as the program runs. A <em>kind</em> is the type's descriptor, or {@code L} for any
 * reference. The <em>bits</em> of a primitive are what memory holds, extended to a long as its type is.
 */
public final class Primitives {
    private Primitives() {}

    public static char kindOf(Class<?> type) {
        return type == int.class
                ? 'I'
                : type == long.class
                        ? 'J'
                        : type == boolean.class
                                ? 'Z'
                                : type == byte.class
                                        ? 'B'
                                        : type == char.class
                                                ? 'C'
                                                : type == short.class
                                                        ? 'S'
                                                        : type == float.class
                                                                ? 'F'
                                                                : type == double.class
                                                                        ? 'D'
                                                                        : type == void.class ? 'V' : 'L';
    }

    public static char kindOfBox(Object box) {
        return box instanceof Integer
                ? 'I'
                : box instanceof Long
                        ? 'J'
                        : box instanceof Boolean
                                ? 'Z'
                                : box instanceof Byte
                                        ? 'B'
                                        : box instanceof Character
                                                ? 'C'
                                                : box instanceof Short
                                                        ? 'S'
                                                        : box instanceof Float
                                                                ? 'F'
                                                                : box instanceof Double ? 'D' : 'L';
    }

    public static int sizeOf(char kind) {
        return switch (kind) {
            case 'Z', 'B' -> 1;
            case 'C', 'S' -> 2;
            case 'I', 'F' -> 4;
            default -> 8;
        };
    }

    /** JLS 5.1.2, or the same primitive. */
    public static boolean widens(char from, char to) {
        String order = "BSIJFD";
        return from == to
                ? from != 'L'
                : from != 'Z' && from != 'L' && order.indexOf(from == 'C' ? 'S' : from) < order.indexOf(to);
    }

    public static long widen(long bits, char from, char to) {
        if (from == to || to != 'F' && to != 'D') {
            return bits;
        }
        return to == 'F'
                ? Float.floatToRawIntBits(bits)
                : Double.doubleToRawLongBits(from == 'F' ? (double) Float.intBitsToFloat((int) bits) : (double) bits);
    }

    /** @param box one whose kind {@link #widens} to the given one */
    public static long unbox(Object box, char kind) {
        char from = kindOfBox(box);
        long bits =
                switch (from) {
                    case 'Z' -> (Boolean) box ? 1 : 0;
                    case 'C' -> (Character) box;
                    case 'F' -> Float.floatToRawIntBits((Float) box);
                    case 'D' -> Double.doubleToRawLongBits((Double) box);
                    default -> ((Number) box).longValue();
                };
        return widen(bits, from, kind);
    }

    public static Object box(long bits, char kind) {
        return switch (kind) {
            case 'Z' -> Boolean.valueOf(bits != 0);
            case 'B' -> Byte.valueOf((byte) bits);
            case 'C' -> Character.valueOf((char) bits);
            case 'S' -> Short.valueOf((short) bits);
            case 'I' -> Integer.valueOf((int) bits);
            case 'F' -> Float.valueOf(Float.intBitsToFloat((int) bits));
            case 'D' -> Double.valueOf(Double.longBitsToDouble(bits));
            default -> Long.valueOf(bits);
        };
    }

    public static long load(Object base, long at, char kind) {
        Unsafe memory = Unsafe.getUnsafe();
        return switch (kind) {
            case 'Z', 'B' -> memory.getByte(base, at);
            case 'C' -> memory.getChar(base, at);
            case 'S' -> memory.getShort(base, at);
            case 'I', 'F' -> memory.getInt(base, at);
            default -> memory.getLong(base, at);
        };
    }

    public static long loadVolatile(Object base, long at, char kind) {
        Unsafe memory = Unsafe.getUnsafe();
        return switch (kind) {
            case 'Z', 'B' -> memory.getByteVolatile(base, at);
            case 'C' -> memory.getCharVolatile(base, at);
            case 'S' -> memory.getShortVolatile(base, at);
            case 'I', 'F' -> memory.getIntVolatile(base, at);
            default -> memory.getLongVolatile(base, at);
        };
    }

    public static void store(Object base, long at, char kind, long bits) {
        Unsafe memory = Unsafe.getUnsafe();
        switch (kind) {
            case 'Z', 'B' -> memory.putByte(base, at, (byte) bits);
            case 'C', 'S' -> memory.putShort(base, at, (short) bits);
            case 'I', 'F' -> memory.putInt(base, at, (int) bits);
            default -> memory.putLong(base, at, bits);
        }
    }

    public static void storeVolatile(Object base, long at, char kind, long bits) {
        Unsafe memory = Unsafe.getUnsafe();
        switch (kind) {
            case 'Z', 'B' -> memory.putByteVolatile(base, at, (byte) bits);
            case 'C', 'S' -> memory.putShortVolatile(base, at, (short) bits);
            case 'I', 'F' -> memory.putIntVolatile(base, at, (int) bits);
            default -> memory.putLongVolatile(base, at, bits);
        }
    }

    /** Gives what was there. */
    public static long exchange(Object base, long at, char kind, long expected, long bits) {
        Unsafe memory = Unsafe.getUnsafe();
        return switch (kind) {
            case 'Z', 'B' -> memory.compareAndExchangeByte(base, at, (byte) expected, (byte) bits);
            case 'C' -> (char) memory.compareAndExchangeShort(base, at, (short) expected, (short) bits);
            case 'S' -> memory.compareAndExchangeShort(base, at, (short) expected, (short) bits);
            case 'I', 'F' -> memory.compareAndExchangeInt(base, at, (int) expected, (int) bits);
            default -> memory.compareAndExchangeLong(base, at, expected, bits);
        };
    }

    public static Class<?> typeOf(char kind) {
        return switch (kind) {
            case 'Z' -> boolean.class;
            case 'B' -> byte.class;
            case 'C' -> char.class;
            case 'S' -> short.class;
            case 'I' -> int.class;
            case 'J' -> long.class;
            case 'F' -> float.class;
            case 'D' -> double.class;
            default -> void.class;
        };
    }
}
