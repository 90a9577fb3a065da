package java.util.concurrent;

import java.util.Random;

/** The library's class refuses the seed that {@code Random}'s constructor gives it, and strays outside ranges. */
class ThreadLocalRandomPatch extends Random {
    private boolean seeded;

    @Override
    public void setSeed(long seed) {
        if (seeded) {
            throw new UnsupportedOperationException();
        }
        seeded = true;
        super.setSeed(seed ^ System.nanoTime());
    }

    public int nextInt(int origin, int bound) {
        return (int) nextLong(origin, bound);
    }

    public long nextLong(long bound) {
        return nextLong(0, bound);
    }

    /** Draws as many bits as the range needs, until they fall inside it. */
    public long nextLong(long origin, long bound) {
        if (origin >= bound) {
            throw new IllegalArgumentException("bound must be greater than origin");
        }
        long mask = -1L >>> LongPatch.numberOfLeadingZeros(bound - origin);
        long value;
        do {
            value = origin + (nextLong() & mask);
        } while (value < origin || value >= bound);
        return value;
    }
}
