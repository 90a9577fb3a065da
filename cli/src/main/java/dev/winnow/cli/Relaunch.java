package dev.winnow.cli;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Does for {@code java -jar} what the launcher does for other runs. A jar cannot choose its JVM's options or locale, so
 * it starts a second JVM. For Codename One's build, whose command line is fixed, that halves the processor time, most of
 * which would go to an optimising compiler whose work comes too late.
 */
final class Relaunch {
    static final List<String> OPTIONS = List.of(
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseParallelGC",
            "-XX:MaxNewSize=32m",
            "-XX:+AlwaysTenure",
            "-XX:InitialRAMPercentage=8",
            "-XX:-UsePerfData",
            "-Xlog:disable");

    /** The build's limit, which its user cannot change. Without it a run takes no more memory than it needs either. */
    private static final String FIXED_HEAP = "-Xmx384m";

    /** Their options are among this JVM's, and would be announced a second time. */
    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    /** Tells the command's statuses from those of a JVM that does not start, or is killed. */
    private static final int STATUS_SHIFT = 64;

    /** How HotSpot describes itself under the launcher's options. It is far quicker to ask than for the options. */
    private static final String ONLY_FIRST_COMPILER = "emulated-client";

    private static final List<String> ANALYSING_COMMANDS = List.of("cull", "translate", "build", "why", "size");

    private static final long LARGE_INPUT_BYTES = 2 << 20;
    private static final long LEAST_FILE_BYTES = 4096;

    private static final long PARENT_CHECK_MILLIS = 100;

    private Relaunch() {}

    /** The second JVM's entry point. It gets the first one's process number, and then the encoded command line. */
    public static void main(String[] arguments) {
        Thread watcher = new Thread(() -> haltWith(Long.parseLong(arguments[0])), "winnow-parent");
        watcher.setDaemon(true);
        watcher.start();
        List<String> commandLine = new ArrayList<>();
        for (String word : List.of(arguments).subList(1, arguments.length)) {
            commandLine.add(URLDecoder.decode(word, StandardCharsets.UTF_8));
        }
        System.exit(STATUS_SHIFT + Main.runOnStandardStreams(commandLine));
    }

    /** Whether this JVM has replaced the bytes outside ASCII in its arguments, or in the name of its folder. */
    static boolean hasLostText(List<String> commandLine) {
        return isLinuxInPosixLocale() && hasReplacement(String.join("", commandLine) + System.getProperty("user.dir"));
    }

    /** Whether the command line names so much input that a tuned JVM makes up for its start. */
    static boolean paysFor(List<String> commandLine) {
        return !System.getProperty("java.vm.info", "").contains(ONLY_FIRST_COMPILER) && isLargeJob(commandLine);
    }

    static boolean isLargeJob(List<String> commandLine) {
        if (commandLine.isEmpty() || !ANALYSING_COMMANDS.contains(commandLine.get(0))) {
            return false;
        }
        Deque<File> files = new ArrayDeque<>();
        for (String word : commandLine) {
            if (word.contains("/fd/")) {
                // A second JVM would not have the shell's pipe.
                return false;
            }
            files.add(new File(word));
        }
        long bytes = 0;
        while (bytes < LARGE_INPUT_BYTES && !files.isEmpty()) {
            File file = files.pop();
            bytes += Math.max(file.length(), LEAST_FILE_BYTES);
            Collections.addAll(files, Objects.requireNonNullElse(file.listFiles(), new File[0]));
        }
        return bytes >= LARGE_INPUT_BYTES;
    }

    /** The command's exit status; none if this JVM has been tuned already, or cannot start another. */
    static OptionalInt run(List<String> commandLine) {
        if (hasLostText(List.of()) || !Files.isExecutable(java())) {
            // In a folder whose name it has lost, a JVM cannot even tell its options. An executable has none.
            return OptionalInt.empty();
        }
        List<String> given =
                new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
        for (String option : given) {
            if (!option.startsWith("-D") && !option.startsWith("-Xmx")) {
                return OptionalInt.empty();
            }
        }
        if (new IosCommand().takesVerbatim(commandLine)) {
            given.remove(FIXED_HEAP);
        }
        try {
            int status = start(given, commandLine).waitFor();
            if (status >= STATUS_SHIFT + Command.DONE && status <= STATUS_SHIFT + Command.FAULT) {
                return OptionalInt.of(status - STATUS_SHIFT);
            }
            System.err.println("error: winnow's second JVM was killed or did not start (status " + status + ")");
        } catch (IOException e) {
            return OptionalInt.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return OptionalInt.of(Command.FAULT);
    }

    private static Path java() {
        return Path.of(System.getProperty("java.home"), "bin", "java");
    }

    private static Process start(List<String> given, List<String> commandLine) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(java().toString());
        command.addAll(given);
        command.addAll(OPTIONS);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Relaunch.class.getName()));
        command.add(Long.toString(ProcessHandle.current().pid()));
        for (String word : hasLostText(commandLine) ? fromKernel(commandLine) : commandLine) {
            command.add(URLEncoder.encode(word, StandardCharsets.UTF_8));
        }
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().keySet().removeAll(OPTION_VARIABLES);
        if (isLinuxInPosixLocale()) {
            builder.environment().put("LC_ALL", "C.UTF-8");
        }
        return builder.start();
    }

    /** The build asks for the locale en_US.UTF-8, and gets this one where that is not installed. */
    private static boolean isLinuxInPosixLocale() {
        return "ANSI_X3.4-1968".equals(System.getProperty("native.encoding"));
    }

    private static boolean hasReplacement(String text) {
        return text.indexOf('\uFFFD') >= 0;
    }

    /** The kernel still has the arguments' bytes, unless they came from a file. */
    private static List<String> fromKernel(List<String> commandLine) throws IOException {
        byte[] bytes = Files.readAllBytes(Path.of("/proc/self/cmdline"));
        if (!lastWords(new String(bytes, StandardCharsets.US_ASCII), commandLine.size())
                .equals(commandLine)) {
            throw new IOException("the arguments are not those of the process");
        }
        return lastWords(new String(bytes, StandardCharsets.UTF_8), commandLine.size());
    }

    private static List<String> lastWords(String endedByNulls, int count) {
        List<String> words =
                List.of(endedByNulls.substring(0, endedByNulls.length() - 1).split("\0", -1));
        return words.subList(Math.max(0, words.size() - count), words.size());
    }

    /** Ends this JVM once the first has ended, however that came about: a build kills a translator that is too slow. */
    private static void haltWith(long parent) {
        try {
            Optional<ProcessHandle> now;
            do {
                Thread.sleep(PARENT_CHECK_MILLIS);
                now = ProcessHandle.current().parent();
            } while (now.isEmpty() || now.get().pid() == parent);
            Runtime.getRuntime().halt(Command.FAULT);
        } catch (InterruptedException | OutOfMemoryError e) {
            // The run is about to end anyway.
        }
    }
}
