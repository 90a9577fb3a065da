package dev.winnow.benchmarks.programs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.MethodCount;
import dev.winnow.cull.Program;
import dev.winnow.cull.Winnow;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A quick part of the corpus. {@code benchmarks/run corpus} checks all of it. */
class CorpusTest {
    @ParameterizedTest
    @ValueSource(strings = {"guice", "log4j", "snakeyaml"})
    void printsTheSameAndKeepsWhatRan(String name, @TempDir Path scratch) throws Exception {
        CorpusProgram program = new CorpusProgram(Path.of("src/main/corpus", name));
        List<Path> inputs = program.build(new Bench(Path.of(".."), Path.of("target/work"), 1, 0, null), scratch);
        Program.Builder builder = Program.builder();
        inputs.forEach(builder::input);
        Path culled = scratch.resolve("culled.jar");
        Winnow.cull(builder.build(), culled);

        assertThat(program.check(inputs, culled, scratch)).isGreaterThan(300);
        assertThat(MethodCount.of(culled).all())
                .isLessThan(MethodCount.of(inputs).all());
    }
}
