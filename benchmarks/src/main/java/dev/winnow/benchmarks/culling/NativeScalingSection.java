package dev.winnow.benchmarks.culling;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.Measurement;
import dev.winnow.benchmarks.MethodCount;
import dev.winnow.benchmarks.Section;
import dev.winnow.benchmarks.Table;
import dev.winnow.benchmarks.TimedCommand;
import dev.winnow.benchmarks.workloads.Folders;
import dev.winnow.benchmarks.workloads.Workload;
import dev.winnow.benchmarks.workloads.Workloads;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The same classes under ever more native files, each run in a small heap. */
public final class NativeScalingSection implements Section {
    private static final String HEAP = "-Xmx256m";

    @Override
    public String name() {
        return "natives";
    }

    @Override
    public String title() {
        return "Culling as native code grows, in " + HEAP;
    }

    @Override
    public List<Table> run(Bench bench) throws IOException, InterruptedException {
        Workloads workloads = new Workloads(bench);
        List<Workload> sizes = List.of(workloads.large(), workloads.large(462), workloads.large(1362));
        Path folder = bench.emptyFolder(name());
        List<TimedCommand> commands = new ArrayList<>();
        for (Workload workload : sizes) {
            commands.add(bench.cull(workload.program(), folder.resolve(workload.name() + ".jar"))
                    .withVariable(Bench.JVM_OPTIONS, HEAP));
        }
        List<Measurement> results = bench.compare(commands);

        Table table = new Table(
                "Workload", "`.m` files", "Time", "Of the first", "Peak memory", "Methods kept", "The same methods");
        MethodCount first = MethodCount.of(folder.resolve(sizes.get(0).name() + ".jar"));
        for (int i = 0; i < sizes.size(); i++) {
            MethodCount kept = MethodCount.of(folder.resolve(sizes.get(i).name() + ".jar"));
            table.row(
                    "`" + sizes.get(i).name() + "`",
                    Table.megabytes(Folders.bytes(Folders.files(sizes.get(i).natives(), ".m"))),
                    Table.seconds(results.get(i).seconds()),
                    Table.ratio(results.get(i).seconds(), results.get(0).seconds()),
                    Table.megabytes(results.get(i).peakBytes()),
                    Table.count(kept.all()),
                    kept.equals(first) ? "yes" : "no");
        }
        return List.of(table);
    }
}
