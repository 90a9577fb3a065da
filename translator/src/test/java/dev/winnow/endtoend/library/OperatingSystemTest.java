package dev.winnow.endtoend.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.cull.Target;
import dev.winnow.endtoend.ProgramToTranslate;
import dev.winnow.endtoend.Toolchain;
import dev.winnow.runtime.RuntimeFiles;
import dev.winnow.testtools.Run;
import dev.winnow.testtools.TestProgram;
import dev.winnow.testtools.Tools;
import dev.winnow.translate.Options;
import dev.winnow.translate.Translation;
import dev.winnow.translate.Translator;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files, processes and signals, and the JDK's services that would look for their parts in a JDK's folder. */
class OperatingSystemTest {
    @TempDir
    Path scratch;

    /** The program looks into {@code /proc} and {@code /dev}. */
    @EnabledOnOs(OS.LINUX)
    @ParameterizedTest
    @ValueSource(ints = {17, 25})
    void filesArchivesAndProcessesAreAsOnHotSpot(int release) throws IOException, InterruptedException {
        ProgramToTranslate program =
                ProgramToTranslate.ofResource("programs/files", scratch).withLibraryOf(Tools.jdk(release));
        Path folder = Files.createDirectory(scratch.resolve("files"));
        Map<String, String> environment = Map.of("GREETING", "h\u00e9llo=x", "WINNOW_MAX_HEAP_MB", "128");
        String expected = program.onHotSpot(environment, folder.toString()).output();

        Path executable = program.build(Toolchain.CLANG_O0);

        TestProgram.assertSameLines(Run.of(environment, executable, folder).output(), expected);
        assertThat(folder).as("after deleteOnExit").isEmptyDirectory();
        assertThat(Run.of("sh", "-c", "ulimit -n 100 && exec \"$@\"", "sh", executable, folder, "drop")
                        .output())
                .isEqualTo("done\n");
        assertHooksRunOn("TERM", 143, executable, folder);
        assertHooksRunOn("INT", 130, executable, folder);
        String inATerminal = "printf 'ann\\nsecret\\n' | script -qec './CLANG_O0 . ask' /dev/null";
        assertThat(Run.in(executable.getParent(), "sh", "-c", inATerminal).output())
                .contains("name? ")
                .endsWith("ann 6\r\n");
    }

    private static void assertHooksRunOn(String signal, int status, Path executable, Path folder)
            throws IOException, InterruptedException {
        // A build that runs in a shell's background has SIGINT ignored.
        Process process =
                new ProcessBuilder("env", "--default-signal", executable.toString(), folder.toString(), "wait").start();
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            assertThat(lines.readLine()).isEqualTo("waiting");
            Run.of("sh", "-c", "kill -" + signal + " " + process.pid()).succeeded();
            assertThat(lines.readLine()).isEqualTo("hook");
            assertThat(process.waitFor()).isEqualTo(status);
            assertThat(folder).isEmptyDirectory();
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void addressesDigestsLoggingAndXmlAreAsOnHotSpot() throws IOException {
        ProgramToTranslate.ofResource("programs/platform", scratch)
                .withLibraryOf(Tools.jdk(25))
                .assertPrintsSameAsHotSpot(
                        Toolchain.CLANG_O0,
                        Files.createDirectory(scratch.resolve("files")).toString());
    }

    @Test
    void aProgramThatUsesNoneOfThemGetsNeitherTheirFilesNorZlib() throws IOException {
        Translation translation = translate("System.out.println(System.getenv(\"HOME\"));");

        assertThat(translation.files().keySet())
                .contains("winnow_descriptor.c")
                .doesNotContain("winnow_file.c", "winnow_spawn.c", "winnow_signal.c", "winnow_zip.c");
        assertThat(RuntimeFiles.libraries(translation.files().keySet())).containsExactly("m");
        assertThat(translation.warnings()).isEmpty();
    }

    @Test
    void whatCannotWorkIsListedByAShortName() throws IOException {
        Translation translation = translate("""
                if (arguments.length == 1) new java.net.ServerSocket().close();
                if (arguments.length == 2) java.net.InetAddress.getLocalHost();
                if (arguments.length == 3) System.loadLibrary(arguments[0]);
                """);

        assertThat(String.join("", translation.warnings()))
                .contains("sockets, from app.Main.main", "name look-up, from app.Main.main", "JNI, from app.Main.main");
    }

    private Translation translate(String statements) throws IOException {
        String source =
                "package app; public class Main { public static void main(String[] arguments) throws Exception {"
                        + statements + "} }";
        return Translator.translate(
                ProgramToTranslate.ofMain(source, scratch).analyse(Target.HOST), Options.defaults());
    }
}
