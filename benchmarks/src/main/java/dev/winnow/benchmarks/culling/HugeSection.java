package dev.winnow.benchmarks.culling;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.Comparison;
import dev.winnow.benchmarks.Section;
import dev.winnow.benchmarks.Table;
import dev.winnow.benchmarks.workloads.Workload;
import dev.winnow.benchmarks.workloads.Workloads;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Whether time and memory grow faster than the input. */
public final class HugeSection implements Section {
    @Override
    public String name() {
        return "huge";
    }

    @Override
    public String title() {
        return "Culling ten times the classes";
    }

    @Override
    public List<Table> run(Bench bench) throws IOException, InterruptedException {
        Workloads workloads = new Workloads(bench);
        Path out = bench.emptyFolder(name()).resolve("out.jar");
        Comparison comparison = new Comparison();
        for (Workload workload : List.of(workloads.large(), workloads.huge())) {
            comparison.add("`" + workload.name() + "`", bench.cull(workload.program(), out));
        }
        return List.of(comparison.run(bench));
    }
}
