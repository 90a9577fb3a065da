package java.lang;

final class IntegerPatch {
    public static String toString(int value) {
        return Digits.decimal(value);
    }

    @Replaces
    private static String toUnsignedString0(int value, int bitsPerDigit) {
        return Digits.unsigned(value & 0xffffffffL, bitsPerDigit);
    }
}
