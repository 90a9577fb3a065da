package dev.winnow.testtools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.spi.ToolProvider;

/**
 * What a program printed, and how it ended. Wherever words are given, a collection or array among them stands for its
 * items. Processes run in English and UTF-8, unless the test sets {@code LC_ALL}.
 */
public record Run(int status, String out, String err) {
    /** Only there to end a process that hangs. */
    private static final int MINUTES_ALLOWED = 10;

    private static final int CHARACTERS_SHOWN = 3000;

    public static Run of(Object... words) {
        return of(Map.of(), words);
    }

    public static Run of(Map<String, String> environment, Object... words) {
        return in(Path.of("."), environment, words);
    }

    public static Run in(Path folder, Object... words) {
        return in(folder, Map.of(), words);
    }

    public static Run in(Path folder, Map<String, String> environment, Object... words) {
        ProcessBuilder builder = new ProcessBuilder(flatten(words)).directory(folder.toFile());
        builder.environment().put("LC_ALL", "C.UTF-8");
        builder.environment().putAll(environment);
        try {
            Process process = builder.start();
            try {
                process.getOutputStream().close();
                Future<String> out = drain(process.getInputStream());
                Future<String> err = drain(process.getErrorStream());
                return new Run(await(process.onExit()).exitValue(), await(out), await(err));
            } catch (ExecutionException | InterruptedException | TimeoutException e) {
                throw new AssertionError(builder.command() + " did not end", e);
            } finally {
                process.destroyForcibly();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Starts the JVM that runs the tests, tuned for a short run. */
    public static Run java(Object... words) {
        return of(Tools.java(), Tools.SHORT_RUN, words);
    }

    /** Runs a tool of the JDK, such as {@code javac} or {@code jar}, in this JVM. */
    public static Run tool(String name, Object... words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = ToolProvider.findFirst(name)
                .orElseThrow()
                .run(new PrintWriter(out), new PrintWriter(err), flatten(words).toArray(String[]::new));
        return new Run(status, out.toString(), err.toString());
    }

    /** Runs winnow's command line in this JVM. It is found by name, since its module is built after this one. */
    public static Run winnow(Object... words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        try {
            Object status = Class.forName("dev.winnow.cli.Main")
                    .getMethod("run", List.class, OutputStream.class, OutputStream.class)
                    .invoke(null, flatten(words), out, err);
            return new Run((Integer) status, out.toString(UTF_8), err.toString(UTF_8));
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    public Run succeeded() {
        assertThat(status).as("exit status, after%n%s%s", tail(out), tail(err)).isZero();
        return this;
    }

    /** Standard output, of a run that must have succeeded. */
    public String output() {
        return succeeded().out;
    }

    /** Checks that winnow turned the input down: an error with these phrases, and neither a stack trace nor a result. */
    public void refused(String... phrases) {
        assertThat(status).as("exit status, after%n%s%s", tail(out), tail(err)).isEqualTo(2);
        assertThat(err).containsPattern("(?m)^error: ").contains(phrases).doesNotContain("\tat ");
        assertThat(out).isEmpty();
    }

    private static Future<String> drain(InputStream pipe) {
        FutureTask<String> text = new FutureTask<>(() -> new String(pipe.readAllBytes(), UTF_8));
        new Thread(text).start();
        return text;
    }

    private static <T> T await(Future<T> result) throws ExecutionException, InterruptedException, TimeoutException {
        return result.get(MINUTES_ALLOWED, TimeUnit.MINUTES);
    }

    private static String tail(String text) {
        return text.substring(Math.max(0, text.length() - CHARACTERS_SHOWN));
    }

    private static List<String> flatten(Object... words) {
        List<String> flat = new ArrayList<>();
        for (Object word : words) {
            Object items = word instanceof Object[] array ? Arrays.asList(array) : word;
            flat.addAll(items instanceof Collection<?> many ? flatten(many.toArray()) : List.of(word.toString()));
        }
        return flat;
    }
}
