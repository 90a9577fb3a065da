package dev.winnow.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MeasurementTest {
    @Test
    void eachFigureIsItsOwnMedian() {
        List<Measurement> runs =
                List.of(new Measurement(9, 1, 20, "a"), new Measurement(1, 3, 10, "b"), new Measurement(2, 8, 90, "c"));
        assertThat(Measurement.median(runs)).isEqualTo(new Measurement(2, 3, 20, "c"));
        assertThat(Measurement.median(runs.subList(0, 2))).isEqualTo(new Measurement(5, 2, 15, "b"));
    }
}
