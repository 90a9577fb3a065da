package dev.winnow.benchmarks.culling;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.Measurement;
import dev.winnow.benchmarks.MethodCount;
import dev.winnow.benchmarks.Section;
import dev.winnow.benchmarks.Shrinkers;
import dev.winnow.benchmarks.Table;
import dev.winnow.benchmarks.TimedCommand;
import dev.winnow.benchmarks.workloads.Folders;
import dev.winnow.benchmarks.workloads.Stock;
import dev.winnow.benchmarks.workloads.Workload;
import dev.winnow.benchmarks.workloads.Workloads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Winnow, ProGuard, R8 and stock on the same apps, from the same roots. */
public final class CullSection implements Section {
    private record Tool(String title, TimedCommand command, Path out) {}

    @Override
    public String name() {
        return "cull";
    }

    @Override
    public String title() {
        return "Culling an iOS app, beside ProGuard, R8 and stock";
    }

    @Override
    public List<Table> run(Bench bench) throws IOException, InterruptedException {
        Table table =
                new Table("Workload", "Tool", "Time", "Of winnow's", "Peak memory", "Methods kept", "Outside `java.*`");
        Workloads workloads = new Workloads(bench);
        for (Workload workload : List.of(workloads.shop(), workloads.shopOnOlderRelease(), workloads.large())) {
            List<Tool> tools = tools(bench, workload);
            List<Measurement> results =
                    bench.compare(tools.stream().map(Tool::command).toList());
            for (int i = 0; i < tools.size(); i++) {
                Path out = tools.get(i).out();
                MethodCount kept = Files.isDirectory(out) ? Stock.keptMethods(workload, out) : MethodCount.of(out);
                table.row(
                        "`" + workload.name() + "`",
                        tools.get(i).title(),
                        Table.seconds(results.get(i).seconds()),
                        Table.ratio(results.get(i).seconds(), results.get(0).seconds()),
                        Table.megabytes(results.get(i).peakBytes()),
                        kept.all() == kept.outsideJava() ? "" : Table.count(kept.all()),
                        Table.count(kept.outsideJava()));
            }
        }
        return List.of(table);
    }

    private static List<Tool> tools(Bench bench, Workload workload) throws IOException, InterruptedException {
        Path folder = bench.emptyFolder("cull/" + workload.name());
        String roots = RuleText.nativeRoots(workload);
        List<Tool> tools = new ArrayList<>();
        Path out = folder.resolve("winnow.jar");
        tools.add(new Tool("winnow", bench.cull(workload.program(), out), out));

        // With the class library among the inputs there is nothing to compute stack map frames against.
        out = folder.resolve("proguard.jar");
        TimedCommand proguard =
                Shrinkers.proguard(bench, List.of(workload.jar()), List.of(), "-dontpreverify\n" + roots, out);
        tools.add(new Tool("ProGuard " + Shrinkers.PROGUARD_VERSION, proguard, out));
        if (bench.runsSlowCommands()) {
            // R8 refuses java.* as input.
            Path app = Folders.jar(workload.classes(), name -> !name.startsWith("java/"), folder.resolve("app.jar"));
            Path library =
                    Folders.jar(workload.classes(), name -> name.startsWith("java/"), folder.resolve("java.jar"));
            out = folder.resolve("r8.jar");
            TimedCommand r8 = Shrinkers.r8(bench, List.of(app), List.of(library), roots, out);
            tools.add(new Tool("R8 " + Shrinkers.R8_VERSION, r8, out));

            out = folder.resolve("stock");
            tools.add(new Tool(Stock.title(bench) + ", writing C", Stock.translate(bench, workload, out), out));
        }
        return tools;
    }
}
