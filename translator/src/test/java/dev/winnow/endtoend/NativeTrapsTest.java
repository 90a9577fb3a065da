package dev.winnow.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.testtools.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Native code that takes the liberties of Codename One's iOS port. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class NativeTrapsTest {
    /** Freed cells are poisoned, and the heap is too small for a program whose collections have stopped. */
    private static final Map<String, String> STRICT = Map.of("WINNOW_GC_STRESS", "5000", "WINNOW_MAX_HEAP_MB", "300");

    private Path executable;

    @BeforeAll
    void build(@TempDir Path scratch) throws IOException {
        executable = ProgramToTranslate.ofResource("runtime/traps", scratch).build(Toolchain.GCC_O2);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            blocked            | held while blocked
            sleeping           | sleeps cut short 0
            global             | in a global
            heap-block         | in a heap block
            grace-ends         | left null
            immortal           | immortal
            data-pointer       | 499500
            without-barriers   | stored 0, stored 2, moved
            through-members    | member, element
            library-natives    | went on 2
            borrowed-state     | delivered 40000
            short-threads      | delivered 17000
            small-stack        | overflowed 1
            collection-goes-on | collected
            signals            | NullPointerException NullPointerException RuntimeException RuntimeException and on
            exceptions         | from a callback, unhandled gives 7, 44, Index 2 out of bounds for length 2
            """)
    void survives(String scenario, String expected) {
        assertThat(Run.of(STRICT, executable, scenario).output()).isEqualTo(expected + "\n");
    }

    @Test
    void aStoreWithoutABarrierHoldsHoweverTheArrayWasReached(@TempDir Path scratch) throws IOException {
        Path stores = ProgramToTranslate.ofResource("runtime/stores", scratch).build(Toolchain.GCC_O2);

        assertThat(List.of("retained", "element", "element-of-constant"))
                .allSatisfy(route -> assertThat(Run.of(stores, route).output()).isEqualTo("moved\n"));
    }
}
