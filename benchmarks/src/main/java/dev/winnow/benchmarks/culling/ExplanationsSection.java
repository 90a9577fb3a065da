package dev.winnow.benchmarks.culling;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.Comparison;
import dev.winnow.benchmarks.Section;
import dev.winnow.benchmarks.Table;
import dev.winnow.benchmarks.workloads.Workloads;
import java.io.IOException;
import java.util.List;

/** What explaining a cull costs, beside making it. */
public final class ExplanationsSection implements Section {
    @Override
    public String name() {
        return "why-size";
    }

    @Override
    public String title() {
        return "`why` and `size` beside `cull`, on `large-62`";
    }

    @Override
    public List<Table> run(Bench bench) throws IOException, InterruptedException {
        List<Object> program = new Workloads(bench).large().program();
        return List.of(new Comparison()
                .add(
                        "`winnow cull`",
                        bench.cull(program, bench.emptyFolder(name()).resolve("out.jar")))
                .add("`winnow why`", bench.winnow("why", "com.codename1.io.JSONParser.parseJSON", program))
                .add("`winnow size`", bench.winnow("size", program))
                .run(bench));
    }
}
