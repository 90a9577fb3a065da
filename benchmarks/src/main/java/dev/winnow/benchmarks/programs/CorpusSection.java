package dev.winnow.benchmarks.programs;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.MethodCount;
import dev.winnow.benchmarks.Section;
import dev.winnow.benchmarks.Shrinkers;
import dev.winnow.benchmarks.Table;
import dev.winnow.benchmarks.TimedCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Culls small programs on real libraries with no rules, and checks each. ProGuard keeps the application's own classes
 * and gets no rules for the libraries, so it keeps too little to run, and its time is a lower bound.
 */
public final class CorpusSection implements Section {
    @Override
    public String name() {
        return "corpus";
    }

    @Override
    public String title() {
        return "Programs on libraries that reflect, with no rules";
    }

    @Override
    public List<Table> run(Bench bench) throws IOException, InterruptedException {
        Table table = new Table("Program", "Methods", "Ran", "Kept", "Time", "ProGuard's");
        String rules = "-keep class com.acme.** { *; }\n"
                + Files.readString(bench.project().resolve("benchmarks/src/main/real-programs/common.pro"));
        long allKept = 0;
        double[] seconds = new double[2];
        for (CorpusProgram program : CorpusProgram.all(bench.project(), name())) {
            Path scratch = bench.emptyFolder(name() + "/" + program.name());
            List<Path> inputs = program.build(bench, scratch);
            Path culled = scratch.resolve("winnow.jar");
            double ours =
                    bench.compare(List.of(bench.cull(inputs, culled))).get(0).seconds();
            OptionalDouble theirs = bench.runsSlowCommands()
                    ? timeUnlessItFails(
                            bench, Shrinkers.proguard(bench, inputs, List.of(), rules, scratch.resolve("proguard.jar")))
                    : OptionalDouble.empty();
            int kept = MethodCount.of(culled).all();
            allKept += kept;
            // The sums are of the programs that both have culled.
            if (theirs.isPresent() || !bench.runsSlowCommands()) {
                seconds[0] += ours;
                seconds[1] += theirs.orElse(0);
            }
            table.row(
                    program.name(),
                    Table.count(MethodCount.of(inputs).all()),
                    Table.count(program.check(inputs, culled, scratch)),
                    Table.count(kept),
                    Table.seconds(ours),
                    theirs.isPresent() ? Table.seconds(theirs.getAsDouble()) : "");
        }
        table.row(
                "All",
                "",
                "",
                Table.count(allKept),
                Table.seconds(seconds[0]),
                bench.runsSlowCommands() ? Table.seconds(seconds[1]) : "");
        return List.of(table);
    }

    /** ProGuard refuses some class paths that run, such as one with a class in two jars. */
    private static OptionalDouble timeUnlessItFails(Bench bench, TimedCommand proguard) throws InterruptedException {
        try {
            return OptionalDouble.of(
                    bench.compare(List.of(proguard.asSlow())).get(0).seconds());
        } catch (IOException e) {
            System.err.println("ProGuard's time is left out: " + e.getMessage());
            return OptionalDouble.empty();
        }
    }
}
