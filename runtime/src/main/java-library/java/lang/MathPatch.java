package java.lang;

import java.util.concurrent.ThreadLocalRandom;

/** Java SE's treatment of NaN, signed zeros and halves, and the functions that the library lacks. */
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

    public static int addExact(int a, int b) {
        return toIntExact((long) a + b);
    }

    public static int subtractExact(int a, int b) {
        return toIntExact((long) a - b);
    }

    public static int multiplyExact(int a, int b) {
        return toIntExact((long) a * b);
    }

    public static int toIntExact(long a) {
        if ((int) a != a) {
            throw new ArithmeticException("integer overflow");
        }
        return (int) a;
    }

    public static long addExact(long a, long b) {
        return unlessOverflow(a + b, (a + b < a) != (b < 0));
    }

    public static long subtractExact(long a, long b) {
        return unlessOverflow(a - b, (a - b > a) != (b < 0));
    }

    public static long multiplyExact(long a, long b) {
        return unlessOverflow(a * b, b != 0 && (a * b / b != a || (a == LongPatch.MIN_VALUE && b == -1)));
    }

    public static long multiplyExact(long a, int b) {
        return multiplyExact(a, (long) b);
    }

    private static long unlessOverflow(long result, boolean overflows) {
        if (overflows) {
            throw new ArithmeticException("long overflow");
        }
        return result;
    }

    public static int floorDiv(int a, int b) {
        return a / b - (a % b != 0 && (a ^ b) < 0 ? 1 : 0);
    }

    public static int floorMod(int a, int b) {
        return a - floorDiv(a, b) * b;
    }

    public static long floorDiv(long a, long b) {
        return a / b - (a % b != 0 && (a ^ b) < 0 ? 1 : 0);
    }

    public static long floorMod(long a, long b) {
        return a - floorDiv(a, b) * b;
    }

    public static long floorDiv(long a, int b) {
        return floorDiv(a, (long) b);
    }

    public static int floorMod(long a, int b) {
        return (int) floorMod(a, (long) b);
    }

    public static double signum(double a) {
        return a > 0 ? 1 : a < 0 ? -1 : a;
    }

    public static float signum(float a) {
        return a > 0 ? 1 : a < 0 ? -1 : a;
    }

    public static double nextUp(double a) {
        return nextAfter(a, Double.POSITIVE_INFINITY);
    }

    public static double random() {
        return ThreadLocalRandom.current().nextDouble();
    }

    public static native double asin(double a);

    public static native double acos(double a);

    public static native double sinh(double a);

    public static native double cosh(double a);

    public static native double tanh(double a);

    public static native double exp(double a);

    public static native double expm1(double a);

    public static native double log(double a);

    public static native double log10(double a);

    public static native double log1p(double a);

    public static native double cbrt(double a);

    public static native double rint(double a);

    public static native double atan2(double a, double b);

    public static native double hypot(double a, double b);

    public static native double copySign(double a, double b);

    public static native double IEEEremainder(double a, double b);
}
