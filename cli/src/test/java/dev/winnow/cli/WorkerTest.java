package dev.winnow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.testtools.Run;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkerTest {
    private static Run inWorker(String classPath, List<String> commandLine) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Worker.run(
                Stream.of(classPath.split(File.pathSeparator)).map(File::new).toList(),
                commandLine,
                new StandardStreams(out, err));
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    @Test
    void saysWhatTheCommandLineSays(@TempDir Path temporary) throws IOException {
        Path classes = SampleProject.layOut(Files.createDirectory(temporary.resolve("50% + more")))
                .resolve("classes");
        Files.delete(classes.resolve("com/example/Sum.class"));
        for (String main : List.of(SampleProject.MAIN, "Caf\u00e9\nwinnow:status 0", "")) {
            List<String> cull = List.of("cull", classes.toString(), "--main", main);
            assertThat(inWorker(System.getProperty("java.class.path"), cull)).isEqualTo(Run.winnow(cull));
        }
    }

    @Test
    void aJvmThatDoesNotStartIsAFaultWithItsOwnWords() {
        Run run = inWorker("absent.jar", List.of("--version"));
        assertThat(run.status()).isEqualTo(Command.FAULT);
        assertThat(run.err())
                .startsWith("error: winnow's JVM was killed or did not start")
                .contains("Worker");
    }
}
