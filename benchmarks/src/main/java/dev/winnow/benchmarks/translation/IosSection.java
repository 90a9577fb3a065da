package dev.winnow.benchmarks.translation;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.Comparison;
import dev.winnow.benchmarks.Section;
import dev.winnow.benchmarks.Table;
import dev.winnow.benchmarks.TimedCommand;
import dev.winnow.benchmarks.workloads.Stock;
import dev.winnow.benchmarks.workloads.Workload;
import dev.winnow.benchmarks.workloads.Workloads;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Both translators under the command line of Codename One's build, which starts a bare jar. */
public final class IosSection implements Section {
    @Override
    public String name() {
        return "ios";
    }

    @Override
    public String title() {
        return "The iOS build's translation step, started with " + Stock.HEAP;
    }

    @Override
    public List<Table> run(Bench bench) throws IOException, InterruptedException {
        Workloads workloads = new Workloads(bench);
        Path out = bench.emptyFolder(name()).resolve("out");
        List<Table> tables = new ArrayList<>();
        for (Workload workload : List.of(workloads.large(), workloads.large(1362))) {
            String on = ", `" + workload.name() + "`";
            TimedCommand winnow = bench.java(Stock.HEAP, "-jar", bench.winnowJar(), workload.translatorArguments(out));
            Comparison comparison = new Comparison().add("winnow" + on, winnow.writing(out));
            if (bench.runsSlowCommands()) {
                comparison.add(Stock.title(bench) + on, Stock.translate(bench, workload, out));
            }
            tables.add(comparison.run(bench));
        }
        return tables;
    }
}
