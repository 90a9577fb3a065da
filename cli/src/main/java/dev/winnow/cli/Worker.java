package dev.winnow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs a command for a build tool, in a JVM that is tuned as the launcher's is. In the tool's own JVM, the optimising
 * compiler would more than double a cull's processor time.
 *
 * <p>The worker reads the command line from standard input, and writes a line for each call of its {@link Terminal}.
 */
public final class Worker implements Terminal {
    /** Tells those lines from what the JVM prints. */
    private static final String PREFIX = "winnow:";

    private Worker() {}

    /** @return the command's exit status */
    public static int run(List<File> classPath, List<String> commandLine, Terminal terminal) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(jvmOptions());
        command.add("-cp");
        command.add(String.join(
                File.pathSeparator, classPath.stream().map(File::toString).toList()));
        command.add(Worker.class.getName());
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            try (Writer in = process.outputWriter(UTF_8);
                    BufferedReader out = process.inputReader(UTF_8)) {
                return converse(commandLine, in, out, terminal);
            }
        } catch (IOException e) {
            terminal.printError("error: cannot run winnow's JVM: " + e.getMessage());
            return Command.FAULT;
        }
    }

    private static List<String> jvmOptions() {
        List<String> options = new ArrayList<>(Relaunch.OPTIONS);
        // A JVM that is given two collectors does not start.
        if (Stream.of("WINNOW_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
                .anyMatch(name -> System.getenv().getOrDefault(name, "").matches("(?s).*-XX:\\+Use\\w*GC.*"))) {
            options.removeIf(option -> option.matches(".*(GC|NewSize|Tenure).*"));
        }
        options.addAll(List.of(System.getenv().getOrDefault("WINNOW_OPTS", "").split("\\s+")));
        options.removeIf(String::isEmpty);
        return options;
    }

    private static int converse(List<String> commandLine, Writer in, BufferedReader out, Terminal terminal)
            throws IOException {
        StringBuilder fromJvm = new StringBuilder();
        for (String line = out.readLine(); line != null; line = out.readLine()) {
            if (!line.startsWith(PREFIX)) {
                fromJvm.append("\n  ").append(line);
                continue;
            }
            List<String> words = decode(line.substring(PREFIX.length()));
            List<String> texts = words.subList(1, words.size());
            switch (words.get(0)) {
                case "ready" -> in.append(encode(commandLine)).append('\n').flush();
                case "print" -> texts.forEach(terminal::print);
                case "warn" -> terminal.warn(texts);
                case "error" -> texts.forEach(terminal::printError);
                case "analysed" ->
                    terminal.analysed(texts.stream().map(Path::of).toList());
                default -> {
                    return Integer.parseInt(texts.get(0));
                }
            }
        }
        terminal.printError("error: winnow's JVM was killed or did not start" + fromJvm);
        return Command.FAULT;
    }

    public static void main(String[] arguments) throws IOException {
        Main.skipUnusedConverters();
        send("ready", List.of());
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        String commandLine = in.readLine();
        if (commandLine != null) {
            Thread work = new Thread(() -> send("status", List.of(Main.run(decode(commandLine), new Worker()))));
            work.setUncaughtExceptionHandler((thread, failure) -> System.exit(Command.FAULT));
            work.start();
            // The input ends when the tool has the status, or has itself ended.
            in.transferTo(Writer.nullWriter());
        }
        System.exit(Command.DONE);
    }

    @Override
    public void print(String text) {
        send("print", List.of(text));
    }

    @Override
    public void warn(String message) {
        send("warn", List.of(message));
    }

    @Override
    public void printError(String text) {
        send("error", List.of(text));
    }

    @Override
    public void analysed(List<Path> sources) {
        send("analysed", sources);
    }

    private static void send(String call, List<?> texts) {
        System.out.println(PREFIX + call + (texts.isEmpty() ? "" : " " + encode(texts)));
    }

    private static String encode(List<?> words) {
        return String.join(
                " ",
                words.stream()
                        .map(word -> URLEncoder.encode(word.toString(), UTF_8))
                        .toList());
    }

    private static List<String> decode(String line) {
        return Stream.of(line.split(" ", -1))
                .map(word -> URLDecoder.decode(word, UTF_8))
                .toList();
    }
}
