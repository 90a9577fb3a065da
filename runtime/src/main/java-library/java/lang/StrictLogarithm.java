package java.lang;

/**
 * {@code StrictMath.log} to the last bit, on which the numbers of a seeded {@code Random.nextGaussian} depend. Java SE
 * prescribes fdlibm's method, and so fixes the constants and the order of the operations.
 */
final class StrictLogarithm {
    private static final double LOG_2_HEAD = 0x1.62e42feep-1;
    private static final double LOG_2_TAIL = 0x1.a39ef35793c76p-33;

    private StrictLogarithm() {}

    static double of(double value) {
        if (!(value > 0) || value == Double.POSITIVE_INFINITY) {
            return Math.log(value);
        }
        int scale = value < Double.MIN_NORMAL ? 54 : 0;
        long bits = Double.doubleToRawLongBits(value * (1L << scale));
        int leading = (int) (bits >> 32) & 0xfffff;
        // The value is 2^power * (1 + excess), with the second factor between the square roots of a half and of two.
        int halved = leading >= 0x6a09c ? 1 : 0;
        double power = (bits >> 52) - 1023 - scale + halved;
        double excess = Double.longBitsToDouble(bits & (1L << 52) - 1 | (1023L - halved) << 52) - 1;
        return power * LOG_2_HEAD - (shortfall(excess, leading, power * LOG_2_TAIL) - excess);
    }

    /** By how much {@code log(1 + excess) + tail} is less than the excess. */
    private static double shortfall(double excess, int leading, double tail) {
        if ((leading + 2 & 0xfffff) < 3) {
            return excess * excess * (0.5 - 1.0 / 3 * excess) - tail;
        }
        double ratio = excess / (2 + excess);
        double series = series(ratio * ratio);
        if (leading < 0x6147a || leading > 0x6b851) {
            return ratio * (excess - series) - tail;
        }
        double halfSquare = 0.5 * excess * excess;
        return halfSquare - (ratio * (halfSquare + series) + tail);
    }

    /** Close to {@code 2x/3 + 2x^2/5 + 2x^3/7 + ...}. */
    private static double series(double x) {
        double y = x * x;
        double odd = 0x1.5555555555593p-1
                + y * (0x1.2492494229359p-2 + y * (0x1.7466496cb03dep-3 + y * 0x1.2f112df3e5244p-3));
        double even = 0x1.999999997fa04p-2 + y * (0x1.c71c51d8e78afp-3 + y * 0x1.39a09d078c69fp-3);
        return x * odd + y * even;
    }
}
