package dev.winnow.benchmarks.reports;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.Measurement;
import dev.winnow.benchmarks.Section;
import dev.winnow.benchmarks.Table;
import dev.winnow.benchmarks.TimedCommand;
import dev.winnow.flame.Recording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Times {@code winnow flame} in a small heap beside the JDK's own reader, and shows that their totals agree. */
public final class FlameSection implements Section {
    @Override
    public String name() {
        return "flame";
    }

    @Override
    public String title() {
        return "Drawing a long JFR recording";
    }

    @Override
    public List<Table> run(Bench bench) throws IOException, InterruptedException {
        Path recording = recording(bench, LongRecording.EVENTS);
        Path page = recording.resolveSibling("long.html");
        Measurement winnow = bench.measure(bench.winnow("flame", recording, "--lock", "--out", page)
                .withVariable("WINNOW_OPTS", "-Xmx128m")
                .writing(page));
        String total =
                winnow.output().substring(winnow.output().lastIndexOf(':')).replaceAll("\\D", "");
        String heading = "%s, %s events, %d chunks"
                .formatted(
                        Table.megabytes(Files.size(recording)),
                        Table.count(LongRecording.EVENTS),
                        Recording.open(recording).chunks());
        Table table = new Table(heading, "Time", "Against winnow", "Peak memory", "Nanoseconds waited");
        row(table, "`winnow flame`, `-Xmx128m`", winnow, winnow, total);
        if (bench.runsSlowCommands()) {
            Measurement peer = bench.measure(
                    ownClass(bench, RecordingFileTree.class).and(recording).asSlow());
            row(
                    table,
                    "`RecordingFile` into a tree",
                    peer,
                    winnow,
                    peer.output().strip());
        }
        return List.of(table);
    }

    static Path recording(Bench bench, int events) throws IOException, InterruptedException {
        Path recording = bench.folder("flame").resolve(events + ".jfr");
        if (!Files.exists(recording)) {
            bench.run(ownClass(bench, LongRecording.class).and(recording, events));
        }
        return recording;
    }

    private static void row(Table table, String tool, Measurement measured, Measurement winnow, String total) {
        table.row(
                tool,
                Table.seconds(measured.seconds()),
                Table.ratio(measured.seconds(), winnow.seconds()),
                Table.megabytes(measured.peakBytes()),
                Table.count(Long.parseLong(total)));
    }

    private static TimedCommand ownClass(Bench bench, Class<?> main) {
        return bench.java("-cp", bench.project().resolve("benchmarks/target/classes"), main.getName());
    }
}
