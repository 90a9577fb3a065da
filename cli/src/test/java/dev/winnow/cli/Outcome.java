package dev.winnow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;

/** What a command line printed, and its exit status. */
record Outcome(int status, String out, String err) {
    /** Runs winnow in this JVM. */
    static Outcome of(Object... words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(strings(words), out, err);
        return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    static Outcome of(ProcessBuilder command) throws Exception {
        Process process = command.start();
        process.getOutputStream().close();
        FutureTask<byte[]> err = new FutureTask<>(process.getErrorStream()::readAllBytes);
        new Thread(err).start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Outcome(process.waitFor(), out, new String(err.get(), UTF_8));
    }

    static ProcessBuilder command(Object... words) {
        return new ProcessBuilder(strings(words));
    }

    private static List<String> strings(Object... words) {
        return Arrays.stream(words).map(String::valueOf).toList();
    }

    /** Returns the standard output. */
    String assertDone() {
        assertThat(status).as(err + out).isZero();
        return out;
    }

    void assertRefused(String... phrases) {
        assertThat(status).as(err + out).isEqualTo(Command.BAD_INPUT);
        assertThat(err).contains("error: ").contains(phrases).doesNotContain("\tat ");
        assertThat(out).isEmpty();
    }
}
