package dev.winnow.symbols;

/**
 * Bounds the work of macro expansion, which a few lines can make exponential. A step is a token or a byte. Every use
 * gets a small allowance, and can draw more from a reserve that all uses share, so the total is linear in the input.
 */
final class Allowance {
    private static final int STEPS_FOR_EVERY_USE = 2_000;
    private static final int MAX_STEPS_FOR_ONE_USE = 1_000_000;

    private long reserve = 30_000_000;
    private long granted;
    private long left;

    /** Settles the last use's account and opens the next one's. Returns the steps that it may take. */
    int nextUse() {
        reserve = Math.max(0, reserve - Math.max(0, granted - left - STEPS_FOR_EVERY_USE));
        granted = Math.min(MAX_STEPS_FOR_ONE_USE, STEPS_FOR_EVERY_USE + reserve);
        left = granted;
        return (int) granted;
    }

    void spend(int steps) {
        left -= steps;
    }

    boolean remains() {
        return left > 0;
    }
}
