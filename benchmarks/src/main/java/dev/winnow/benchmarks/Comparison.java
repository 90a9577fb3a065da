package dev.winnow.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Commands that are timed side by side, as one table in which the first is the yardstick. */
public final class Comparison {
    private final List<String> titles = new ArrayList<>();
    private final List<TimedCommand> commands = new ArrayList<>();

    public Comparison add(String title, TimedCommand command) {
        titles.add(title);
        commands.add(command);
        return this;
    }

    public Table run(Bench bench) throws IOException, InterruptedException {
        List<Measurement> results = bench.compare(commands);
        Measurement first = results.get(0);
        Table table = new Table("", "Time", "Of the first", "CPU time", "Peak memory", "Of the first");
        for (int i = 0; i < results.size(); i++) {
            Measurement result = results.get(i);
            table.row(
                    titles.get(i),
                    Table.seconds(result.seconds()),
                    Table.ratio(result.seconds(), first.seconds()),
                    Table.seconds(result.cpuSeconds()),
                    Table.megabytes(result.peakBytes()),
                    Table.ratio(result.peakBytes(), first.peakBytes()));
        }
        return table;
    }
}
