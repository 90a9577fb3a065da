package dev.winnow.benchmarks.programs;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.Measurement;
import dev.winnow.benchmarks.Section;
import dev.winnow.benchmarks.Table;
import dev.winnow.benchmarks.TimedCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Builds small programs on pure-Java libraries with no rules. It fails unless each prints what HotSpot does. */
public final class LibrariesSection implements Section {
    @Override
    public String name() {
        return "libraries";
    }

    @Override
    public String title() {
        return "Programs on libraries, as executables";
    }

    @Override
    public List<Table> run(Bench bench) throws IOException, InterruptedException {
        Table table = new Table("Program", "Build", "Executable", "Run");
        for (CorpusProgram program : CorpusProgram.all(bench.project(), name())) {
            Path scratch = bench.emptyFolder(name() + "/" + program.name());
            List<Path> inputs = program.build(bench, scratch);
            Path executable = scratch.resolve("app");
            Measurement build = bench.run(bench.winnow("build", inputs, "--out", executable));
            Measurement run = bench.run(TimedCommand.of(executable));
            String expected = program.run(inputs, List.of("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"), scratch);
            if (!CorpusProgram.withoutTimes(run.output()).equals(expected)) {
                throw new IOException(executable + " prints\n" + run.output() + "where HotSpot prints\n" + expected);
            }
            table.row(
                    program.name(),
                    Table.seconds(build.seconds()),
                    Table.megabytes(Files.size(executable)),
                    Table.seconds(run.seconds()));
        }
        return List.of(table);
    }
}
