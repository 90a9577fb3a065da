package java.lang;

/** Parses the whole grammar of {@code Double.valueOf} to the nearest double or float, with one rounding. */
final class RealParser {
    /** No tie between two doubles has more digits than this, so the rest only count as zero or not. */
    private static final int MOST_DIGITS = 800;

    /** Far beyond the range of a double, even after any count of digits. */
    private static final long LARGEST_EXPONENT = 1L << 40;

    private final String text;
    private int position;

    private boolean negative;
    private int digitCount;

    /** The digits while they fit; after that they are in {@link #large}. */
    private long small;

    private Natural large;
    private long twos;
    private long tens;

    private RealParser(String text) {
        this.text = text.trim();
    }

    static double parseDouble(String text) {
        return new RealParser(text).parse(53, -1074);
    }

    /** The result has at most 24 bits, so the conversion is exact, or overflows just when it should. */
    static float parseFloat(String text) {
        return (float) new RealParser(text).parse(24, -149);
    }

    private double parse(int precision, int leastExponent) {
        if (text.length() == 0) {
            throw new NumberFormatException("empty String");
        }
        negative = readSign();
        double magnitude;
        if (peek() == 'N' || peek() == 'I') {
            String word = text.substring(position);
            require(word.equals("NaN") || word.equals("Infinity"));
            magnitude = peek() == 'N' ? Double.NaN : Double.POSITIVE_INFINITY;
        } else {
            readNumber();
            magnitude = nearest(precision, leastExponent);
        }
        return negative && !Double.isNaN(magnitude) ? -magnitude : magnitude;
    }

    private void readNumber() {
        boolean hexadecimal = text.startsWith("0x", position) || text.startsWith("0X", position);
        if (hexadecimal) {
            position += 2;
            twos = 4L * readDigits(16);
            require(skipLetter('p'));
            twos += readExponent();
        } else {
            tens = readDigits(10);
            tens += skipLetter('e') ? readExponent() : 0;
        }
        if (!skipLetter('f')) {
            skipLetter('d');
        }
        require(position == text.length());
    }

    /** Reads digits around a point, and gives the power of the radix to multiply them by. */
    private int readDigits(int radix) {
        int start = position;
        int places = 0;
        boolean afterPoint = false;
        boolean droppedSome = false;
        for (; position < text.length(); position++) {
            char next = text.charAt(position);
            if (next == '.') {
                if (afterPoint) {
                    throw radix == 10
                            ? new NumberFormatException("multiple points")
                            : new NumberFormatException("For input string: \"" + text + "\"");
                }
                afterPoint = true;
                continue;
            }
            int digit = asciiDigit(next, radix);
            if (digit < 0) {
                break;
            }
            places -= afterPoint ? 1 : 0;
            if (digitCount < MOST_DIGITS) {
                addDigit(digit, radix);
            } else {
                droppedSome |= digit != 0;
                places++;
            }
        }
        require(position - start > (afterPoint ? 1 : 0));
        if (droppedSome) {
            addDigit(1, radix);
            places--;
        }
        return places;
    }

    private void addDigit(int digit, int radix) {
        if (digitCount < 15) {
            small = small * radix + digit;
        } else {
            if (large == null) {
                large = new Natural().set(small);
            }
            large.multiplyAdd(radix, digit);
        }
        digitCount += small != 0 ? 1 : 0;
    }

    private long readExponent() {
        boolean minus = readSign();
        long value = 0;
        require(asciiDigit(peek(), 10) >= 0);
        for (; asciiDigit(peek(), 10) >= 0; position++) {
            value = Math.min(value * 10 + peek() - '0', LARGEST_EXPONENT);
        }
        return minus ? -value : value;
    }

    private double nearest(int precision, int leastExponent) {
        if (small == 0) {
            return 0;
        }
        if (large == null && twos == 0 && small >> precision == 0 && Math.abs(tens) <= (precision > 24 ? 22 : 10)) {
            // Both operands are exact. Rounding a double result again to a float is known to be harmless.
            double power = 1;
            for (long i = Math.abs(tens); i > 0; i--) {
                power *= 10;
            }
            return tens < 0 ? small / power : small * power;
        }
        Natural digits = large != null ? large : new Natural().set(small);
        // About log2 of the value: the factor is log2 10, in units of 2^-16.
        long magnitude = digits.bitLength() + twos + (tens * 217706 >> 16);
        if (Math.abs(magnitude) > 1100) {
            return magnitude < 0 ? 0 : Double.POSITIVE_INFINITY;
        }
        int unit = (int) magnitude - 60;
        long bits = digits.scaled((int) twos - unit - 1, (int) tens);
        int dropped = Math.max(64 - Long.numberOfLeadingZeros(bits) - precision, leastExponent - unit);
        if (dropped > 62) {
            return 0;
        }
        long toEven = (1L << (dropped - 1)) - 1 + (bits >> dropped & 1);
        return timesPowerOfTwo((bits + toEven) >> dropped, unit + dropped);
    }

    /** In two steps, as the power alone may be outside the range of a double. */
    private static double timesPowerOfTwo(long value, int exponent) {
        int half = exponent / 2;
        return value
                * Double.longBitsToDouble((1023L + half) << 52)
                * Double.longBitsToDouble((1023L + exponent - half) << 52);
    }

    private static int asciiDigit(char c, int radix) {
        if (c >= '0' && c <= '9') {
            return c - '0';
        }
        return radix > 10 && c < 128 ? Character.digit(c, radix) : -1;
    }

    private boolean readSign() {
        char sign = peek();
        position += sign == '-' || sign == '+' ? 1 : 0;
        return sign == '-';
    }

    private boolean skipLetter(char lowerCase) {
        boolean found = (peek() | 32) == lowerCase;
        position += found ? 1 : 0;
        return found;
    }

    private char peek() {
        return position < text.length() ? text.charAt(position) : 0;
    }

    private void require(boolean wellFormed) {
        if (!wellFormed) {
            throw new NumberFormatException("For input string: \"" + text + "\"");
        }
    }
}
