package java.lang;

/** Before Java 21 these are native methods. The C library's may differ from them in the last bit. */
final class StrictMathPatch {
    public static double sqrt(double a) {
        return Math.sqrt(a);
    }

    public static double IEEEremainder(double a, double b) {
        return Math.IEEEremainder(a, b);
    }

    @OnJdk(to = 20)
    public static double atan2(double a, double b) {
        return Math.atan2(a, b);
    }

    @OnJdk(to = 20)
    public static double sin(double a) {
        return Math.sin(a);
    }

    @OnJdk(to = 20)
    public static double cos(double a) {
        return Math.cos(a);
    }

    @OnJdk(to = 20)
    public static double tan(double a) {
        return Math.tan(a);
    }

    @OnJdk(to = 20)
    public static double asin(double a) {
        return Math.asin(a);
    }

    @OnJdk(to = 20)
    public static double acos(double a) {
        return Math.acos(a);
    }

    @OnJdk(to = 20)
    public static double atan(double a) {
        return Math.atan(a);
    }

    @OnJdk(to = 20)
    public static double sinh(double a) {
        return Math.sinh(a);
    }

    @OnJdk(to = 20)
    public static double cosh(double a) {
        return Math.cosh(a);
    }

    @OnJdk(to = 20)
    public static double tanh(double a) {
        return Math.tanh(a);
    }

    @OnJdk(to = 20)
    public static double expm1(double a) {
        return Math.expm1(a);
    }

    @OnJdk(to = 20)
    public static double log(double a) {
        return StrictLogarithm.of(a);
    }

    @OnJdk(to = 20)
    public static double log10(double a) {
        return Math.log10(a);
    }

    @OnJdk(to = 20)
    public static double log1p(double a) {
        return Math.log1p(a);
    }
}
