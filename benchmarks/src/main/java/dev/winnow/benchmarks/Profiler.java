package dev.winnow.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Records winnow itself with JFR, in runs of their own that are not timed, and draws them with {@code winnow flame}. */
public final class Profiler {
    /** A run takes a second or less, so samples come as often as JFR can take them. */
    private static final String RECORDING_OPTIONS =
            "-XX:StartFlightRecording:settings=profile,+jdk.ExecutionSample#period=1ms,filename=winnow.jfr";

    private final String section;
    private int drawn;

    public Profiler(String section) {
        this.section = section;
    }

    /** Draws those of the commands that start the launcher or winnow's jar. */
    void draw(Bench bench, List<TimedCommand> commands) throws IOException, InterruptedException {
        for (TimedCommand command : commands) {
            if (command.words().containsAll(bench.winnow().words())
                    || command.words().contains(bench.winnowJar().toString())) {
                bench.run(command.withVariable("JDK_JAVA_OPTIONS", "\"" + RECORDING_OPTIONS + "\""));
                Path page = bench.folder("flames").resolve(section + "-" + ++drawn + ".html");
                bench.run(bench.winnow("flame", bench.workingDirectory().resolve("winnow.jfr"), "--out", page));
                System.err.println(page + " shows " + String.join(" ", command.words()));
            }
        }
    }
}
