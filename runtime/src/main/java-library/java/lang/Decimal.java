package java.lang;

/**
 * The shortest decimal that identifies the magnitude of a double or a float: of those, the nearest one. Two digits are
 * printed in any case, so two are always chosen from. Zero, NaN and the infinities have the significand 0.
 */
final class Decimal {
    /** The number is significand × 10^exponent. */
    long significand;

    int exponent;

    static Decimal of(double value) {
        long bits = DoublePatch.doubleToRawLongBits(value);
        return new Decimal(value, bits & ((1L << 52) - 1), (int) (bits >> 52) & 0x7ff, 52, 1075);
    }

    static Decimal of(float value) {
        int bits = FloatPatch.floatToRawIntBits(value);
        return new Decimal(value, bits & ((1 << 23) - 1), bits >> 23 & 0xff, 23, 150);
    }

    private Decimal(double value, long fraction, int biasedExponent, int fractionBits, int bias) {
        if (value == 0 || value - value != 0) {
            return;
        }
        // Most values have few digits. Up to 15 in a double, and for a whole float, no other decimal is as short.
        double magnitude = Math.abs(value);
        boolean isDouble = fractionBits > 23;
        long units = (long) (isDouble ? magnitude * 1e4 + 0.5 : magnitude);
        if (magnitude < 1e7 && (isDouble ? units / 1e4 : units) == magnitude) {
            significand = units;
            exponent = isDouble ? -4 : 0;
        } else if (biasedExponent == 0) {
            shorten(fraction, 1 - bias, false);
        } else {
            shorten(fraction | 1L << fractionBits, biasedExponent - bias, fraction == 0 && biasedExponent > 1);
        }
        while (significand % 10 == 0) {
            significand /= 10;
            exponent++;
        }
    }

    /** Finds the decimal for binary × 2^twos. Just below a power of two, the neighbouring value is half as far. */
    private void shorten(long binary, int twos, boolean closerBelow) {
        // One less than floor(twos × log10 2): at this scale the rounding interval holds several whole numbers.
        exponent = (twos * 315653 >> 20) - 1;
        Natural scratch = new Natural();
        long below = scratch.set(4 * binary - (closerBelow ? 1 : 2)).scaled(twos - 2, -exponent);
        long above = scratch.set(4 * binary + 2).scaled(twos - 2, -exponent);
        long quarters = scratch.set(binary).scaled(twos + 1, -exponent);
        // A tie goes to the even value, so the interval of an odd one is open at both ends.
        long open = binary & 1;
        long lowest = (below + 1 + open) >> 1;
        long highest = (above - open) >> 1;
        long digits = quarters >> 2;
        long unit = 4;
        while (digits >= 100 && (lowest + 9) / 10 <= highest / 10) {
            lowest = (lowest + 9) / 10;
            highest /= 10;
            digits /= 10;
            unit *= 10;
            exponent++;
        }
        boolean up = quarters - digits * unit + (digits & 1) > unit / 2;
        significand = Math.max(lowest, Math.min(highest, up ? digits + 1 : digits));
    }

    /** How many digits stand before the decimal point; zero or fewer for a number below one. */
    int wholeDigits() {
        return Digits.length(significand) + exponent;
    }

    /** Rounds half up, so that no digit remains below 10^lowestPlace. */
    void round(int lowestPlace) {
        long lastDropped = 0;
        for (; exponent < lowestPlace; exponent++) {
            lastDropped = significand % 10;
            significand /= 10;
        }
        significand += lastDropped >= 5 ? 1 : 0;
    }

    /** Appends the number without an exponent, with the given count of digits after the point, none too few. */
    void appendPlain(StringBuilder out, int fractionDigits) {
        String digits = Digits.decimal(significand);
        int point = digits.length() + exponent;
        for (int i = Math.min(0, point - 1); i < point + fractionDigits; i++) {
            if (i == point) {
                out.append('.');
            }
            out.append(i >= 0 && i < digits.length() ? digits.charAt(i) : '0');
        }
    }

    /** The text of {@code Double.toString}, for the value that this decimal was made from. */
    String toString(double value, boolean scientific) {
        if (value - value != 0) {
            return value > 0 ? "Infinity" : value < 0 ? "-Infinity" : "NaN";
        }
        StringBuilder out = new StringBuilder(26);
        if (isNegative(value)) {
            out.append('-');
        }
        int power = scientific ? wholeDigits() - 1 : 0;
        exponent -= power;
        appendPlain(out, Math.max(1, -exponent));
        if (scientific && value != 0) {
            out.append('E').append(power);
        }
        return out.toString();
    }

    static boolean isNegative(double value) {
        return DoublePatch.doubleToLongBits(value) < 0;
    }
}
