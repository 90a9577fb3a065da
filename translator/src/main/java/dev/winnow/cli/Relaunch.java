package dev.winnow.cli;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * Does for Codename One's build what the launcher does for other runs. The build starts the jar with a fixed command
 * line, and a jar cannot choose its JVM's options, so it starts a second JVM. That halves the processor time, most of
 * which would go to an optimising compiler whose work comes too late.
 */
final class Relaunch {
    private static final List<String> OPTIONS = List.of(
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseParallelGC",
            "-XX:MaxNewSize=32m",
            "-XX:+AlwaysTenure",
            "-XX:-UsePerfData");

    /** The build's limit, which its user cannot change. An app that is too large for it gets a second run. */
    private static final String FIXED_HEAP = "-Xmx384m";

    private static final List<String> GIVE_UP_EARLY =
            List.of("-XX:+ExitOnOutOfMemoryError", "-XX:GCTimeLimit=50", "-XX:GCHeapFreeLimit=15");

    /** The JVM's own status for that. The command's statuses are shifted, so that they cannot be taken for it. */
    private static final int OUT_OF_MEMORY = 3;

    private static final int STATUS_SHIFT = 64;

    /** Their options are among this JVM's, and would be announced a second time. */
    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private Relaunch() {}

    /** The second JVM's entry point. */
    public static void main(String[] encoded) {
        List<String> commandLine = new ArrayList<>();
        for (String word : encoded) {
            commandLine.add(URLDecoder.decode(word, StandardCharsets.UTF_8));
        }
        System.exit(STATUS_SHIFT + Main.runOnStandardStreams(commandLine));
    }

    /** The command's exit status; none if this JVM has been tuned already, or cannot start another. */
    static OptionalInt run(List<String> commandLine) {
        List<String> given =
                new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
        for (String option : given) {
            if (!option.startsWith("-D") && !option.startsWith("-Xmx")) {
                return OptionalInt.empty();
            }
        }
        try {
            int status = start(given, given.contains(FIXED_HEAP) ? GIVE_UP_EARLY : List.of(), commandLine);
            if (status == OUT_OF_MEMORY && given.remove(FIXED_HEAP)) {
                System.err.println("warning: this app needs more than " + FIXED_HEAP + "; running again without it");
                status = start(given, List.of(), commandLine);
            }
            int unshifted = status - STATUS_SHIFT;
            return OptionalInt.of(unshifted >= Command.DONE && unshifted <= Command.FAULT ? unshifted : Command.FAULT);
        } catch (IOException e) {
            return OptionalInt.empty();
        }
    }

    private static int start(List<String> given, List<String> more, List<String> commandLine) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(given);
        command.addAll(OPTIONS);
        command.addAll(more);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Relaunch.class.getName()));
        for (String word : isLinuxInPosixLocale() ? asUtf8(commandLine) : commandLine) {
            command.add(URLEncoder.encode(word, StandardCharsets.UTF_8));
        }
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().keySet().removeAll(OPTION_VARIABLES);
        if (isLinuxInPosixLocale()) {
            builder.environment().put("LC_ALL", "C.UTF-8");
        }
        return await(builder.start());
    }

    /** The build asks for the locale en_US.UTF-8, and gets this one where that is not installed. */
    private static boolean isLinuxInPosixLocale() {
        return "ANSI_X3.4-1968".equals(System.getProperty("native.encoding"));
    }

    /** This JVM has replaced every byte outside ASCII in its arguments, but the kernel still has them. */
    private static List<String> asUtf8(List<String> commandLine) throws IOException {
        if (String.join("", commandLine).indexOf('\uFFFD') < 0) {
            return commandLine;
        }
        String all = new String(Files.readAllBytes(Path.of("/proc/self/cmdline")), StandardCharsets.UTF_8);
        List<String> words = List.of(all.substring(0, all.length() - 1).split("\0", -1));
        List<String> last = words.subList(Math.max(0, words.size() - commandLine.size()), words.size());
        // They are other words if the arguments came from a file.
        return last.get(0).equals(commandLine.get(0)) ? last : commandLine;
    }

    private static int await(Process process) {
        // The build ends a translator that takes too long.
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        try {
            return process.waitFor();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Command.FAULT;
        }
    }
}
