package dev.winnow.endtoend;

import dev.winnow.testtools.Run;
import dev.winnow.testtools.TestProgram;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Code from elsewhere: parts of Codename One's core, as an executable and on HotSpot. */
class FrameworkTest {
    private static ProgramToTranslate program;
    private static Path executable;

    @BeforeAll
    static void build(@TempDir Path scratch) throws IOException, URISyntaxException {
        Path core = Path.of(com.codename1.util.Base64.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        program = ProgramToTranslate.ofResource("programs/framework", scratch, core);
        executable = program.build(Toolchain.valueOf(System.getProperty("winnow.toolchain", "CLANG_O0")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "xml", "csv", "gzip", "regex", "big-numbers", "math", "geometry", "properties"})
    void printsWhatHotSpotPrints(String part) {
        TestProgram.assertSameLines(
                Run.of(executable, part).output(), program.onHotSpot(part).output());
    }
}
