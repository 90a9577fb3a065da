package dev.winnow.benchmarks.generated;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.Measurement;
import dev.winnow.benchmarks.Section;
import dev.winnow.benchmarks.Table;
import dev.winnow.benchmarks.TimedCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Runs the programs of {@code src/main/java-programs} as one executable and on HotSpot. A time is that of the fastest
 * round inside the process, so HotSpot's is warm. The executable is built with $CC, like any other.
 */
public final class GeneratedCodeSection implements Section {
    private static final int HOTSPOT_ROUNDS_TO_WARM_UP = 6;
    private static final List<Load> LOADS = List.of(
            new Load("50 MB live", 50, 0),
            new Load("1 GB live", 1000, 0),
            new Load("two million weak references", 200, 100));

    private record Load(String name, int megabytes, int watchedPercent) {}

    @Override
    public String name() {
        return "generated";
    }

    @Override
    public String title() {
        return "Generated code beside warm HotSpot";
    }

    @Override
    public List<Table> run(Bench bench) throws IOException, InterruptedException {
        Path classes = bench.emptyFolder("generated/classes");
        try (Stream<Path> sources = Files.list(bench.project().resolve("benchmarks/src/main/java-programs/programs"))) {
            bench.run(TimedCommand.of(Bench.javaHome().resolve("bin/javac"), "--release", "17", "-d", classes)
                    .and(sources.sorted().toList()));
        }
        return List.of(throughput(bench, classes), latency(bench, classes));
    }

    private static Table throughput(Bench bench, Path classes) throws IOException, InterruptedException {
        TimedCommand executable = build(bench, classes, "Main");
        Table table = new Table("Program", "winnow", "HotSpot", "Ratio", "winnow's peak memory", "HotSpot's");
        List<Double> timeRatios = new ArrayList<>();
        List<Double> memoryRatios = new ArrayList<>();
        for (String program : bench.run(executable).output().lines().toList()) {
            Measurement ours = bench.run(executable.and(program, bench.repeats()));
            Measurement theirs = bench.run(
                    hotSpot(bench, classes, "Main").and(program, HOTSPOT_ROUNDS_TO_WARM_UP + bench.repeats()));
            timeRatios.add(printedSeconds(ours) / printedSeconds(theirs));
            memoryRatios.add((double) ours.peakBytes() / theirs.peakBytes());
            table.row(
                    program,
                    Table.seconds(printedSeconds(ours)),
                    Table.seconds(printedSeconds(theirs)),
                    Table.ratio(printedSeconds(ours), printedSeconds(theirs)),
                    Table.megabytes(ours.peakBytes()),
                    Table.megabytes(theirs.peakBytes()));
        }
        return table.row("Geometric mean", "", "", geometricMean(timeRatios), geometricMean(memoryRatios), "");
    }

    private static Table latency(Bench bench, Path classes) throws IOException, InterruptedException {
        List<Measurement> hello =
                bench.compare(List.of(build(bench, classes, "Hello"), hotSpot(bench, classes, "Hello")));
        Table table = new Table("", "winnow", "HotSpot", "Ratio");
        timeRow(
                table,
                "Start-up, whole process",
                hello.get(0).seconds(),
                hello.get(1).seconds());
        memoryRow(table, "Peak memory at start-up", hello);
        TimedCommand pausing = build(bench, classes, "Pauses");
        for (Load load : LOADS) {
            List<Measurement> pauses = bench.compare(Stream.of(pausing, hotSpot(bench, classes, "Pauses"))
                    .map(command -> command.and(load.megabytes(), load.watchedPercent()))
                    .map(command -> load.megabytes() > 100 ? command.asSlow() : command)
                    .toList());
            timeRow(
                    table,
                    "Longest pause, " + load.name(),
                    printedSeconds(pauses.get(0)),
                    printedSeconds(pauses.get(1)));
            memoryRow(table, "Peak memory, " + load.name(), pauses);
        }
        return table;
    }

    private static void timeRow(Table table, String what, double ours, double theirs) {
        table.row(what, milliseconds(ours), milliseconds(theirs), Table.ratio(ours, theirs));
    }

    private static void memoryRow(Table table, String what, List<Measurement> both) {
        long ours = both.get(0).peakBytes();
        long theirs = both.get(1).peakBytes();
        table.row(what, Table.megabytes(ours), Table.megabytes(theirs), Table.ratio(ours, theirs));
    }

    private static TimedCommand build(Bench bench, Path classes, String main) throws IOException, InterruptedException {
        Path executable = bench.folder("generated").resolve(main);
        bench.run(bench.winnow("build", classes, "--main", "programs." + main, "--out", executable));
        return TimedCommand.of(executable);
    }

    private static TimedCommand hotSpot(Bench bench, Path classes, String main) {
        return bench.java("-cp", classes, "programs." + main);
    }

    /** The programs print microseconds. */
    private static double printedSeconds(Measurement measurement) {
        return Long.parseLong(measurement.output().strip()) / 1e6;
    }

    private static String milliseconds(double seconds) {
        return String.format(Locale.ROOT, "%.1f ms", seconds * 1000);
    }

    private static String geometricMean(List<Double> ratios) {
        return Table.ratio(Math.exp(ratios.stream().mapToDouble(Math::log).sum() / ratios.size()), 1);
    }
}
