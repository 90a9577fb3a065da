package dev.winnow.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.Target;
import dev.winnow.testtools.Run;
import dev.winnow.testtools.TestProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Builds each program in {@code resources/cases}, and compares what it prints with its {@code expected.txt}, which is
 * HotSpot's output. The cases take the toolchains in turn; with {@code -Dwinnow.matrix=true} each case takes them all.
 */
class CasesTest {
    private static final Map<String, String> FORCED_COLLECTIONS = Map.of("WINNOW_GC_STRESS", "3");

    @TempDir
    Path scratch;

    static List<Arguments> cases() throws IOException {
        List<Toolchain> all = List.copyOf(EnumSet.complementOf(EnumSet.of(Toolchain.ARM64)));
        List<Arguments> cases = new ArrayList<>();
        try (Stream<Path> folders = Files.list(TestProgram.resource("cases"))) {
            for (Path folder : folders.sorted().toList()) {
                List<Toolchain> toolchains =
                        Boolean.getBoolean("winnow.matrix") ? all : List.of(all.get(cases.size() % all.size()));
                cases.add(Arguments.of(String.valueOf(folder.getFileName()), toolchains));
            }
        }
        return cases;
    }

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("cases")
    void printsWhatHotSpotPrints(String name, List<Toolchain> toolchains) throws IOException {
        ProgramToTranslate program = ProgramToTranslate.ofResource("cases/" + name, scratch);
        String expected = Files.readString(TestProgram.resource("cases/" + name + "/expected.txt"));

        Analysis analysis = program.analyse(Target.HOST);
        assertThat(analysis.warnings()).isEmpty();
        assertThat(analysis.graph().inputClasses().stream().flatMap(type -> type.methods().stream()))
                .filteredOn(method -> method.name().startsWith("dead"))
                .noneMatch(analysis.reachability()::isKept);
        for (Toolchain toolchain : toolchains) {
            Path executable = program.build(toolchain);
            assertThat(Run.of(executable).output()).as("%s", toolchain).isEqualTo(expected);
            assertThat(Run.of(FORCED_COLLECTIONS, executable).output())
                    .as("%s, with forced collections", toolchain)
                    .isEqualTo(expected);
        }
    }
}
