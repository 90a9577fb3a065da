package jdk.internal.util;

/** Big-endian numbers without handles, which data streams would bring into every app. */
final class ByteArrayPatch {
    @Removed
    private static native void clinit();

    public static short getShort(byte[] array, int offset) {
        return (short) get(array, offset, 2);
    }

    public static void setShort(byte[] array, int offset, short value) {
        set(array, offset, 2, value);
    }

    public static char getChar(byte[] array, int offset) {
        return (char) get(array, offset, 2);
    }

    public static void setChar(byte[] array, int offset, char value) {
        set(array, offset, 2, value);
    }

    public static int getInt(byte[] array, int offset) {
        return (int) get(array, offset, 4);
    }

    public static void setInt(byte[] array, int offset, int value) {
        set(array, offset, 4, value);
    }

    public static long getLong(byte[] array, int offset) {
        return get(array, offset, 8);
    }

    public static void setLong(byte[] array, int offset, long value) {
        set(array, offset, 8, value);
    }

    public static float getFloat(byte[] array, int offset) {
        return Float.intBitsToFloat(getInt(array, offset));
    }

    public static void setFloat(byte[] array, int offset, float value) {
        setInt(array, offset, Float.floatToIntBits(value));
    }

    public static float getFloatRaw(byte[] array, int offset) {
        return Float.intBitsToFloat(getInt(array, offset));
    }

    public static void setFloatRaw(byte[] array, int offset, float value) {
        setInt(array, offset, Float.floatToRawIntBits(value));
    }

    public static double getDouble(byte[] array, int offset) {
        return Double.longBitsToDouble(getLong(array, offset));
    }

    public static void setDouble(byte[] array, int offset, double value) {
        setLong(array, offset, Double.doubleToLongBits(value));
    }

    public static double getDoubleRaw(byte[] array, int offset) {
        return Double.longBitsToDouble(getLong(array, offset));
    }

    public static void setDoubleRaw(byte[] array, int offset, double value) {
        setLong(array, offset, Double.doubleToRawLongBits(value));
    }

    public static int getUnsignedShort(byte[] array, int offset) {
        return getChar(array, offset);
    }

    public static void setUnsignedShort(byte[] array, int offset, int value) {
        set(array, offset, 2, value);
    }

    private static long get(byte[] array, int offset, int size) {
        long value = 0;
        for (int i = 0; i < size; i++) {
            value = value << Byte.SIZE | array[offset + i] & 0xff;
        }
        return value;
    }

    private static void set(byte[] array, int offset, int size, long value) {
        for (int i = 0; i < size; i++) {
            array[offset + i] = (byte) (value >> Byte.SIZE * (size - 1 - i));
        }
    }
}
