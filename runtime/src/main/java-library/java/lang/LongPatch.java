package java.lang;

final class LongPatch {
    public static String toString(long value) {
        return Digits.decimal(value);
    }

    @Replaces
    static String toUnsignedString0(long value, int bitsPerDigit) {
        return Digits.unsigned(value, bitsPerDigit);
    }
}
