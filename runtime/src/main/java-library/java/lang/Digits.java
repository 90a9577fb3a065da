package java.lang;

/** Whole numbers as text, without a detour through the JDK's forms of a string. */
final class Digits {
    private Digits() {}

    /** The length of a number in decimal, with its sign. */
    static int length(long value) {
        // Negative numbers reach one further than positive ones, so they are the common form.
        long negative = value < 0 ? value : -value;
        int digits = 1;
        for (long limit = -10; digits < 19 && negative <= limit; limit *= 10) {
            digits++;
        }
        return value < 0 ? digits + 1 : digits;
    }

    /** Writes a number in decimal, so that it stops just before {@code end}. */
    static void write(long value, char[] chars, int end) {
        long negative = value < 0 ? value : -value;
        do {
            long quotient = negative / 10;
            chars[--end] = (char) ('0' + quotient * 10 - negative);
            negative = quotient;
        } while (negative != 0);
        if (value < 0) {
            chars[end - 1] = '-';
        }
    }

    static String decimal(long value) {
        char[] chars = new char[length(value)];
        write(value, chars, chars.length);
        return StringPatch.owning(chars);
    }

    static String unsigned(long value, int bitsPerDigit) {
        int bits = 64 - Long.numberOfLeadingZeros(value | 1);
        char[] chars = new char[(bits + bitsPerDigit - 1) / bitsPerDigit];
        for (int i = chars.length - 1; i >= 0; i--) {
            chars[i] = character((int) value & ((1 << bitsPerDigit) - 1));
            value >>>= bitsPerDigit;
        }
        return StringPatch.owning(chars);
    }

    static char character(int digit) {
        return (char) (digit < 10 ? '0' + digit : 'a' - 10 + digit);
    }
}
