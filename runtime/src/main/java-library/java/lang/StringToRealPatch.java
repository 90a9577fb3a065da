package java.lang;

/** The library's own parser, which rounds floats twice, gives way to {@link RealParser}; its native method follows. */
final class StringToRealPatch {
    @Replaces
    private static double parseDblImpl(String digits, int exponent) {
        return RealParser.parseDouble(digits + 'e' + exponent);
    }
}
