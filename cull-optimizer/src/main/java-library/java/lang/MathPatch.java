package java.lang;

/** The functions that need no C library, with Java SE's treatment of NaN, signed zeros and halves. */
final class MathPatch {
    public static int abs(int a) {
        return a < 0 ? -a : a;
    }

    public static long abs(long a) {
        return a < 0 ? -a : a;
    }

    public static int min(int a, int b) {
        return a <= b ? a : b;
    }

    public static long min(long a, long b) {
        return a <= b ? a : b;
    }

    public static int max(int a, int b) {
        return a >= b ? a : b;
    }

    public static long max(long a, long b) {
        return a >= b ? a : b;
    }

    // Equal operands may be zeros of opposite signs, and their sum has the greater sign. It is NaN for unordered ones.

    public static double max(double a, double b) {
        return a > b ? a : a < b ? b : a == b && a != 0 ? a : a + b;
    }

    public static float max(float a, float b) {
        return a > b ? a : a < b ? b : a == b && a != 0 ? a : a + b;
    }

    public static double min(double a, double b) {
        return a < b ? a : a > b ? b : -max(-a, -b);
    }

    public static float min(float a, float b) {
        return a < b ? a : a > b ? b : -max(-a, -b);
    }

    /** Adding a half first would round twice. */
    public static long round(double a) {
        double floor = Math.floor(a);
        return (long) (a - floor >= 0.5 ? floor + 1 : floor);
    }

    public static int round(float a) {
        return (int) Math.floor(a + 0.5);
    }

    public static double toDegrees(double radians) {
        return radians * (180 / Math.PI);
    }

    public static double toRadians(double degrees) {
        return degrees * (Math.PI / 180);
    }

    public static double nextDown(double a) {
        return nextAfter(a, Double.NEGATIVE_INFINITY);
    }

    public static double nextAfter(double start, double direction) {
        if (!(start < direction || start > direction)) {
            return start == direction ? direction : Double.NaN;
        }
        if (start == 0) {
            return direction > 0 ? Double.MIN_VALUE : -Double.MIN_VALUE;
        }
        boolean awayFromZero = (direction > start) == (start > 0);
        return Double.longBitsToDouble(Double.doubleToLongBits(start) + (awayFromZero ? 1 : -1));
    }

    public static float nextAfter(float start, double direction) {
        if (!(start < direction || start > direction)) {
            return start == direction ? (float) direction : Float.NaN;
        }
        if (start == 0) {
            return direction > 0 ? Float.MIN_VALUE : -Float.MIN_VALUE;
        }
        boolean awayFromZero = (direction > start) == (start > 0);
        return Float.intBitsToFloat(Float.floatToIntBits(start) + (awayFromZero ? 1 : -1));
    }
}
