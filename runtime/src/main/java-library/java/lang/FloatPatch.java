package java.lang;

/** Prints and parses exactly, and treats all NaNs as one value that differs from the rest, as Java SE does. */
final class FloatPatch {
    @Removed
    private static int NEGATIVE_ZERO_BITS;

    @SuppressWarnings("unchecked")
    public static final Class<Float> TYPE = float[].class.getComponentType();

    public static native int floatToRawIntBits(float value);

    public static int floatToIntBits(float value) {
        return value != value ? 0x7fc00000 : floatToRawIntBits(value);
    }

    public static float parseFloat(String text) {
        return RealParser.parseFloat(text);
    }

    public static String toString(float value) {
        return toStringImpl(value, Math.abs(value) >= 1e7f || Math.abs(value) < 1e-3f);
    }

    public static String toStringImpl(float value, boolean scientific) {
        return Decimal.of(value).toString(value, scientific);
    }

    /** Widening is exact, and keeps the sign of a zero. */
    public static int compare(float a, float b) {
        return DoublePatch.compare(a, b);
    }

    public static int hashCode(float value) {
        return floatToIntBits(value);
    }

    public static float max(float a, float b) {
        return Math.max(a, b);
    }

    public static float min(float a, float b) {
        return Math.min(a, b);
    }

    public static float sum(float a, float b) {
        return a + b;
    }

    public static boolean isFinite(float value) {
        return value - value == 0;
    }
}
