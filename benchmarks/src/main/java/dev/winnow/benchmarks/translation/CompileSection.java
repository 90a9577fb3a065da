package dev.winnow.benchmarks.translation;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.Measurement;
import dev.winnow.benchmarks.Section;
import dev.winnow.benchmarks.Table;
import dev.winnow.benchmarks.TimedCommand;
import dev.winnow.benchmarks.workloads.Folders;
import dev.winnow.benchmarks.workloads.Stock;
import dev.winnow.benchmarks.workloads.Workload;
import dev.winnow.benchmarks.workloads.Workloads;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What each translator's C costs the compiler, and how much machine code it becomes. Each is compiled once. */
public final class CompileSection implements Section {
    private record Cost(String title, int files, long sourceBytes, double cpuSeconds, long textBytes) {}

    @Override
    public String name() {
        return "compile";
    }

    @Override
    public String title() {
        return "The C generated for `shop`, under `clang -O2`";
    }

    @Override
    public List<Table> run(Bench bench) throws IOException, InterruptedException {
        Workload shop = new Workloads(bench).shop();
        Path folder = bench.emptyFolder(name());
        List<Cost> costs = new ArrayList<>();
        if (bench.runsSlowCommands()) {
            Path out = folder.resolve("stock");
            bench.run(Stock.translate(bench, shop, out));
            costs.add(compile(bench, Stock.title(bench), GeneratedSources.ofStock(shop, out)));
        }
        Path out = folder.resolve("winnow");
        bench.run(bench.winnow(shop.translatorArguments(out)));
        costs.add(compile(bench, "winnow", GeneratedSources.ofWinnow(shop, out)));

        Table table =
                new Table("", "Files", "Source", "Of the first", "CPU time", "Of the first", "Text", "Of the first");
        Cost first = costs.get(0);
        for (Cost cost : costs) {
            table.row(
                    cost.title(),
                    Table.count(cost.files()),
                    Table.megabytes(cost.sourceBytes()),
                    Table.ratio(cost.sourceBytes(), first.sourceBytes()),
                    Table.seconds(cost.cpuSeconds()),
                    Table.ratio(cost.cpuSeconds(), first.cpuSeconds()),
                    Table.megabytes(cost.textBytes()),
                    Table.ratio(cost.textBytes(), first.textBytes()));
        }
        return List.of(table);
    }

    private Cost compile(Bench bench, String title, GeneratedSources sources) throws IOException, InterruptedException {
        Path objects = bench.emptyFolder(name() + "/objects");
        List<TimedCommand> commands = new ArrayList<>();
        for (Path unit : sources.units()) {
            commands.add(sources.clang("-O2", "-c", unit, "-o", objects.resolve(unit.getFileName() + ".o")));
        }
        double cpuSeconds = bench.runTogether(commands).stream()
                .mapToDouble(Measurement::cpuSeconds)
                .sum();
        // After its heading, size prints a line a file, with the text in the first column.
        long textBytes = bench.run(TimedCommand.of("size", Folders.files(objects, ".o")))
                .output()
                .lines()
                .skip(1)
                .mapToLong(line -> Long.parseLong(line.strip().split("\\s")[0]))
                .sum();
        return new Cost(title, sources.files().size(), Folders.bytes(sources.files()), cpuSeconds, textBytes);
    }
}
