package java.lang;

/** The C library's functions, where HotSpot too has faster ones than {@code StrictMath}'s, or where those are native. */
final class MathPatch {
    public static native double sqrt(double a);

    public static native double floor(double a);

    public static native double ceil(double a);

    public static native double rint(double a);

    public static native double sin(double a);

    public static native double cos(double a);

    public static native double tan(double a);

    @OnJdk(to = 20)
    public static native double asin(double a);

    @OnJdk(to = 20)
    public static native double acos(double a);

    @OnJdk(to = 20)
    public static native double atan(double a);

    @OnJdk(to = 20)
    public static native double sinh(double a);

    @OnJdk(to = 20)
    public static native double cosh(double a);

    public static native double tanh(double a);

    public static native double exp(double a);

    @OnJdk(to = 20)
    public static native double expm1(double a);

    public static native double log(double a);

    public static native double log10(double a);

    @OnJdk(to = 20)
    public static native double log1p(double a);

    public static native double abs(double a);

    public static native float abs(float a);

    @OnJdk(to = 20)
    public static native double atan2(double a, double b);

    public static native double pow(double a, double b);

    public static native double IEEEremainder(double a, double b);

    public static native double fma(double a, double b, double c);

    public static native float fma(float a, float b, float c);
}
