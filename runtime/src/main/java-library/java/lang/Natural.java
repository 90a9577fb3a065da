package java.lang;

/** Just enough of a big natural number to convert between binary and decimal exactly. */
final class Natural {
    /** The largest power of five that fits in a limb. */
    private static final int FIVES_PER_STEP = 13;

    /** Thirty-two bits each, the least significant first. */
    private int[] limbs = new int[8];

    private int size;
    private boolean inexact;

    Natural set(long value) {
        limbs[0] = (int) value;
        limbs[1] = (int) (value >>> 32);
        size = 2;
        inexact = false;
        return this;
    }

    void multiplyAdd(long factor, int addend) {
        long carry = addend;
        for (int i = 0; i < size; i++) {
            carry += (limbs[i] & 0xffffffffL) * factor;
            limbs[i] = (int) carry;
            carry >>>= 32;
        }
        if (carry != 0) {
            if (size == limbs.length) {
                int[] larger = new int[2 * size];
                System.arraycopy(limbs, 0, larger, 0, size);
                limbs = larger;
            }
            limbs[size++] = (int) carry;
        }
    }

    int bitLength() {
        while (size > 1 && limbs[size - 1] == 0) {
            size--;
        }
        return 32 * size - Integer.numberOfLeadingZeros(limbs[size - 1]);
    }

    /**
     * Multiplies by 2^twos and 10^tens, and uses this number up. The result is twice the whole part, plus one if there
     * is a fraction, which is all that rounding needs. The whole part must be below 2^62.
     */
    long scaled(int twos, int tens) {
        int shift = twos + tens;
        for (int fives = tens; fives > 0; fives -= FIVES_PER_STEP) {
            multiplyAdd(powerOfFive(fives), 0);
        }
        for (int left = shift; left > 0; left -= 31) {
            multiplyAdd(1L << Math.min(left, 31), 0);
        }
        for (int fives = -tens; fives > 0; fives -= FIVES_PER_STEP) {
            divide(powerOfFive(fives));
        }
        long whole = shiftedRight(Math.max(-shift, 0));
        return whole << 1 | (inexact ? 1 : 0);
    }

    private static long powerOfFive(int fives) {
        if (fives >= FIVES_PER_STEP) {
            return 1220703125;
        }
        long power = 1;
        for (int i = 0; i < fives; i++) {
            power *= 5;
        }
        return power;
    }

    private void divide(long divisor) {
        long remainder = 0;
        for (int i = size - 1; i >= 0; i--) {
            long dividend = remainder << 32 | (limbs[i] & 0xffffffffL);
            limbs[i] = (int) (dividend / divisor);
            remainder = dividend % divisor;
        }
        inexact |= remainder != 0;
    }

    private long shiftedRight(int bits) {
        int first = bits >> 5;
        int odd = bits & 31;
        for (int i = 0; i < first; i++) {
            inexact |= limb(i) != 0;
        }
        inexact |= (limb(first) & ((1L << odd) - 1)) != 0;
        return limb(first) >>> odd | (limb(first + 1) | limb(first + 2) << 32) << (32 - odd);
    }

    private long limb(int index) {
        return index < size ? limbs[index] & 0xffffffffL : 0;
    }
}
