package dev.winnow.cull.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.atomic.AtomicIntegerArray;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParallelTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 31, 10_000})
    void runsEachTaskOnce(int count) {
        AtomicIntegerArray runs = new AtomicIntegerArray(count);
        Parallel.forEach(count, runs::incrementAndGet);
        for (int i = 0; i < count; i++) {
            assertThat(runs.get(i)).isEqualTo(1);
        }
    }

    @Test
    void throwsTheFailureThatOneThreadWouldMeetFirst() {
        for (int round = 0; round < 50; round++) {
            assertThatThrownBy(() -> Parallel.forEach(5000, i -> {
                        if (i >= 2500) {
                            throw new IllegalStateException("task " + i);
                        }
                    }))
                    .hasMessage("task 2500");
        }
    }
}
