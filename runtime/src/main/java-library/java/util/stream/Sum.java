package java.util.stream;

import java.util.OptionalDouble;

/** Adds doubles with Kahan's compensation for rounding. */
final class Sum {
    private double sum;
    private double excess;
    private long count;

    void add(double value) {
        double corrected = value - excess;
        double next = sum + corrected;
        excess = next - next == 0 ? (next - sum) - corrected : 0;
        sum = next;
        count++;
    }

    double total() {
        return sum - excess;
    }

    OptionalDouble average() {
        return count == 0 ? OptionalDouble.empty() : OptionalDouble.of(total() / count);
    }
}
