package java.lang;

/** Prints and parses exactly, and treats all NaNs as one value that differs from the rest, as Java SE does. */
final class DoublePatch {
    @Removed
    private static long NEGATIVE_ZERO_BITS;

    @Removed
    private static long POSITIVE_ZERO_BITS;

    @SuppressWarnings("unchecked")
    @Existing
    public static final Class<Double> TYPE = double[].class.getComponentType();

    public static native long doubleToRawLongBits(double value);

    public static long doubleToLongBits(double value) {
        return value != value ? 0x7ff8000000000000L : doubleToRawLongBits(value);
    }

    public static double parseDouble(String text) {
        return RealParser.parseDouble(text);
    }

    public static String toString(double value) {
        return toStringImpl(value, Math.abs(value) >= 1e7 || Math.abs(value) < 1e-3);
    }

    @Replaces
    static String toStringImpl(double value, boolean scientific) {
        return Decimal.of(value).toString(value, scientific);
    }

    public static int compare(double a, double b) {
        return a < b ? -1 : a > b ? 1 : Long.compare(doubleToLongBits(a), doubleToLongBits(b));
    }

    public static int hashCode(double value) {
        return LongPatch.hashCode(doubleToLongBits(value));
    }

    public static double max(double a, double b) {
        return Math.max(a, b);
    }

    public static double min(double a, double b) {
        return Math.min(a, b);
    }

    public static double sum(double a, double b) {
        return a + b;
    }

    public static boolean isFinite(double value) {
        return value - value == 0;
    }
}
