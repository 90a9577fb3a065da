package dev.winnow.benchmarks;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * What a whole process cost, its children included.
 *
 * @param cpuSeconds user and system time together
 * @param peakBytes the largest resident set
 * @param output what it wrote to standard output
 */
public record Measurement(double seconds, double cpuSeconds, long peakBytes, String output) {
    /** The median of each figure, with the last run's output. */
    static Measurement median(List<Measurement> runs) {
        return new Measurement(
                median(runs, Measurement::seconds),
                median(runs, Measurement::cpuSeconds),
                (long) median(runs, Measurement::peakBytes),
                runs.get(runs.size() - 1).output());
    }

    private static double median(List<Measurement> runs, ToDoubleFunction<Measurement> figure) {
        double[] sorted = runs.stream().mapToDouble(figure).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
