package dev.winnow.benchmarks.culling;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.Comparison;
import dev.winnow.benchmarks.Section;
import dev.winnow.benchmarks.Table;
import dev.winnow.benchmarks.workloads.Workloads;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What a run costs when there is almost nothing to do. */
public final class StartUpSection implements Section {
    @Override
    public String name() {
        return "startup";
    }

    @Override
    public String title() {
        return "A ten-class program, beside a Java hello world";
    }

    @Override
    public List<Table> run(Bench bench) throws IOException, InterruptedException {
        Workloads workloads = new Workloads(bench);
        Path folder = bench.emptyFolder(name());
        List<Object> program = List.of(workloads.tenClasses(), "--main", "small.Main");
        Path report = folder.resolve("report.json");
        bench.run(bench.winnow("cull", program, "--report", report));
        return List.of(new Comparison()
                .add("`java Hello`", bench.java("-cp", workloads.helloWorld(), "Hello"))
                .add("`winnow cull`", bench.cull(program, folder.resolve("out.jar")))
                .add("`winnow why`", bench.winnow("why", "small.Pen.price", program))
                .add("`winnow diff`", bench.winnow("diff", report, report))
                .run(bench));
    }
}
