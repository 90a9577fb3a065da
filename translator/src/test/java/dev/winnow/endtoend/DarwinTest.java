package dev.winnow.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Target;
import dev.winnow.testtools.Darwin;
import dev.winnow.testtools.TestProgram;
import dev.winnow.translate.Options;
import dev.winnow.translate.Translator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The runtime's code for Apple's systems, on the scenarios of {@link RuntimeTest}. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DarwinTest {
    private static final Map<String, String> STRESS = Map.of("WINNOW_GC_STRESS", "50");
    private static final String FLAGS =
            "-std=gnu11 -O2 -Wall -Werror -fno-omit-frame-pointer -ffp-contract=off -mllvm -hot-cold-split=true";

    private ProgramToTranslate program;
    private Darwin darwin;

    @BeforeAll
    void build(@TempDir Path scratch) throws IOException {
        program = ProgramToTranslate.ofResource("runtime/vm", scratch);
        darwin = new Darwin(scratch.resolve("darwin"));
        Map<String, byte[]> files = Translator.translate(program.analyse(Target.HOST), Options.defaults())
                .files();
        List<Path> sources = new ArrayList<>();
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path path = Files.write(scratch.resolve(file.getKey()), file.getValue());
            if (file.getKey().endsWith(".c")) {
                sources.add(path);
            }
        }
        darwin.link(darwin.compile(sources, List.of(FLAGS.split(" "))));
    }

    @ParameterizedTest
    @CsvSource({
        "finalizers",
        "weak-references",
        "racing-initializers",
        "waiting",
        "thread-ends",
        "copies",
        "throwables",
        "recursion",
        "registers",
        "spinner",
        "old-objects 300",
        "crowd 300"
    })
    void behavesAsHotSpotDoesUnderStress(String scenario) {
        String[] arguments = scenario.split(" ");

        TestProgram.assertSameLines(
                darwin.run(STRESS, arguments).output(),
                program.onHotSpot(arguments).output());
    }

    @Test
    void printsHotSpotsTrace() {
        assertThat(darwin.run(Map.of(), "trace")).isEqualTo(program.onHotSpot("trace"));
    }

    @Test
    void theSpinnerLosesItsObjectIfTheCollectorDoesNotGetItsRegisters() {
        assertThat(darwin.run(Map.of(), "spinner").out()).startsWith("kept true\n");
        assertThat(darwin.run(Map.of("DARWIN_HIDE_REGISTERS", "1"), "spinner").out())
                .startsWith("kept false\n");
    }
}
