package dev.winnow.benchmarks.programs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.benchmarks.MethodCount;
import dev.winnow.cull.Program;
import dev.winnow.cull.Winnow;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two of the real programs, whose jars are test dependencies. {@code benchmarks/run programs} checks them all. */
class RealProgramTest {
    /** H2 runs scripts and Java source from its database, which can call any of its methods, so it need lose none. */
    @ParameterizedTest
    @CsvSource({"gson, com.google.gson.Gson, 2 x tea, 190", "h2, org.h2.Driver, kind 481, 0"})
    void doesTheSameWorkWithoutRules(
            String name, Class<?> inItsJar, String printed, int leastRemoved, @TempDir Path scratch) throws Exception {
        Path project = Path.of("..").toAbsolutePath().normalize();
        RealProgram program = RealProgram.named(name);
        Path jar = Path.of(
                inItsJar.getProtectionDomain().getCodeSource().getLocation().toURI());
        List<Path> inputs = program.inputs(project, List.of(jar), scratch);
        Program.Builder builder = Program.builder().mainClass(program.mainClass());
        inputs.forEach(builder::input);
        Path culled = scratch.resolve("culled.jar");
        Winnow.cull(builder.build(), culled);

        Coverage coverage = new Coverage(scratch);
        String expected = program.work(project, jar, inputs, coverage.jvmOptions(), scratch);
        assertThat(expected).contains(printed);
        assertThat(program.work(project, jar, List.of(culled), List.of(), scratch))
                .isEqualTo(expected);
        assertThat(coverage.methodsThatRan(inputs))
                .hasSizeGreaterThan(300)
                .isSubsetOf(MethodCount.of(culled).methods());
        assertThat(MethodCount.of(culled).all())
                .isLessThanOrEqualTo(MethodCount.of(inputs).all() - leastRemoved);
    }
}
