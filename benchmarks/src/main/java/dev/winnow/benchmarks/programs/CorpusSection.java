package dev.winnow.benchmarks.programs;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.Measurement;
import dev.winnow.benchmarks.MethodCount;
import dev.winnow.benchmarks.Section;
import dev.winnow.benchmarks.Shrinkers;
import dev.winnow.benchmarks.Table;
import dev.winnow.benchmarks.TimedCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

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
            List<TimedCommand> commands = new ArrayList<>(List.of(bench.cull(inputs, culled)));
            if (bench.runsSlowCommands()) {
                commands.add(Shrinkers.proguard(bench, inputs, List.of(), rules, scratch.resolve("proguard.jar"))
                        .asSlow());
            }
            List<Measurement> times = bench.compare(commands);
            int kept = MethodCount.of(culled).all();
            allKept += kept;
            for (int i = 0; i < times.size(); i++) {
                seconds[i] += times.get(i).seconds();
            }
            table.row(
                    program.name(),
                    Table.count(MethodCount.of(inputs).all()),
                    Table.count(program.check(inputs, culled, scratch)),
                    Table.count(kept),
                    Table.seconds(times.get(0).seconds()),
                    times.size() > 1 ? Table.seconds(times.get(1).seconds()) : "");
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
}
