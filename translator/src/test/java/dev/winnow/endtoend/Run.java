package dev.winnow.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** What a process printed, and how it ended. */
public record Run(int status, String out, String err) {
    /** Only there to end a process that hangs. */
    private static final int MINUTES_ALLOWED = 3;

    public static Run of(Path program, String... arguments) {
        return of(Map.of(), program, arguments);
    }

    /** Runs in English and UTF-8, with the given further variables. */
    public static Run of(Map<String, String> environment, Path program, String... arguments) {
        List<String> command = new ArrayList<>(List.of(program.toString()));
        command.addAll(List.of(arguments));
        try {
            Path out = Files.createTempFile("winnow", ".out");
            Path err = Files.createTempFile("winnow", ".err");
            ProcessBuilder builder =
                    new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
            builder.environment().put("LC_ALL", "C.UTF-8");
            builder.environment().putAll(environment);
            Process process = builder.start();
            try {
                process.getOutputStream().close();
                process.onExit().orTimeout(MINUTES_ALLOWED, TimeUnit.MINUTES).join();
                return new Run(process.exitValue(), text(out), text(err));
            } finally {
                process.destroyForcibly();
                Files.delete(out);
                Files.delete(err);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Standard output, of a process that must have succeeded. */
    public String output() {
        assertThat(status).as("exit status, after%n%s%s", tail(out), tail(err)).isZero();
        return out;
    }

    private static String tail(String text) {
        return text.substring(Math.max(0, text.length() - 3000));
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }
}
