package java.lang;

/** Whole numbers as text, and back. */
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

    static String signed(long value, int radix) {
        if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) {
            return decimal(value);
        }
        char[] chars = new char[65];
        int start = chars.length;
        long negative = value < 0 ? value : -value;
        do {
            chars[--start] = character((int) -(negative % radix));
            negative /= radix;
        } while (negative != 0);
        if (value < 0) {
            chars[--start] = '-';
        }
        return new String(chars, start, chars.length - start);
    }

    static String unsigned(long value, int bitsPerDigit) {
        int bits = 64 - LongPatch.numberOfLeadingZeros(value | 1);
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

    /** Parses a number from {@code minimum} to {@code -minimum - 1}. */
    static long parse(String text, int radix, long minimum) {
        if (text == null) {
            throw new NumberFormatException("Cannot parse null string");
        }
        int length = text.length();
        char first = length > 1 ? text.charAt(0) : '0';
        long limit = first == '-' ? minimum : minimum + 1;
        long negative = 0;
        for (int i = first == '-' || first == '+' ? 1 : 0; i < length; i++) {
            int digit = Character.digit(text.charAt(i), radix);
            // The division is slow, and only a number near the limit of a long needs it.
            boolean overflows = negative < LongPatch.MIN_VALUE / Character.MAX_RADIX && negative < limit / radix;
            if (digit < 0 || overflows || negative * radix < limit + digit) {
                throw malformed(text, radix);
            }
            negative = negative * radix - digit;
        }
        if (length == 0) {
            throw malformed(text, radix);
        }
        return first == '-' ? negative : -negative;
    }

    /** Parses a byte or a short. */
    static int parseNarrow(String text, int radix, int minimum) {
        int value = Integer.parseInt(text, radix);
        if (value < minimum || value > ~minimum) {
            throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
        }
        return value;
    }

    static NumberFormatException malformed(String text, int radix) {
        if (radix < Character.MIN_RADIX) {
            return new NumberFormatException("radix " + radix + " less than Character.MIN_RADIX");
        }
        if (radix > Character.MAX_RADIX) {
            return new NumberFormatException("radix " + radix + " greater than Character.MAX_RADIX");
        }
        return new NumberFormatException(
                "For input string: \"" + text + (radix == 10 ? "\"" : "\" under radix " + radix));
    }
}
