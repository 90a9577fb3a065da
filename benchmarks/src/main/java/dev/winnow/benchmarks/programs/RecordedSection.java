package dev.winnow.benchmarks.programs;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.MethodCount;
import dev.winnow.benchmarks.Section;
import dev.winnow.benchmarks.Shrinkers;
import dev.winnow.benchmarks.Table;
import dev.winnow.benchmarks.TimedCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * Records each real program's job, and culls with the rules from that and no guesses. The section fails if the
 * result does other work than the original, or if a cull with or without guesses is larger than its inputs.
 */
public final class RecordedSection implements Section {
    @Override
    public String name() {
        return "recorded";
    }

    @Override
    public String title() {
        return "Real programs with recorded rules and no guesses, beside ProGuard with the rules that it needs";
    }

    @Override
    public List<Table> run(Bench bench) throws IOException, InterruptedException {
        Table table =
                new Table("Program", "Rules", "Methods kept", "By ProGuard", "Ratio", "Bytes", "ProGuard's", "Ratio");
        long[] total = new long[5];
        for (RealProgram program : RealProgram.ALL) {
            long[] figures = compare(bench, program);
            addRow(table, program.name(), figures);
            Arrays.setAll(total, i -> total[i] + figures[i]);
        }
        addRow(table, "All", total);
        return List.of(table);
    }

    private static void addRow(Table table, String title, long[] figures) {
        table.row(
                title,
                Table.count(figures[0]),
                Table.count(figures[1]),
                Table.count(figures[2]),
                Table.ratio(figures[1], figures[2]),
                Table.count(figures[3]),
                Table.count(figures[4]),
                Table.ratio(figures[3], figures[4]));
    }

    /** The number of rules, then winnow's and ProGuard's methods, then their bytes. */
    private long[] compare(Bench bench, RealProgram program) throws IOException, InterruptedException {
        Path project = bench.project();
        Path scratch = bench.emptyFolder(name() + "/" + program.name());
        List<Path> jars =
                program.artifact().isEmpty() ? List.of(bench.winnowJar()) : bench.classPath(program.artifact());
        List<Path> inputs = program.inputs(project, jars, scratch);
        List<String> options =
                TimedCommand.of(inputs, "--main", program.mainClass()).words();
        Path runs = scratch.resolve("runs");
        Path rules = scratch.resolve("recorded.pro");
        Path culled = scratch.resolve("winnow.jar");
        Path guessed = scratch.resolve("guessed.jar");
        Path shrunk = scratch.resolve("proguard.jar");

        String recorder = bench.run(bench.winnow("record", runs)).output().strip();
        program.work(project, inputs.get(0), inputs, List.of(recorder), scratch);
        bench.run(bench.winnow("audit", runs, options, "--no-guesses", "--out", rules));
        bench.run(bench.cull(options, culled).and("--no-guesses", "--rules", rules));
        bench.run(bench.cull(options, guessed));
        bench.run(Shrinkers.proguard(
                bench, inputs, List.of(), ProgramsSection.proGuardRules(project, program, inputs), shrunk));

        String expected = program.work(project, inputs.get(0), inputs, List.of(), scratch);
        String actual = program.work(project, inputs.get(0), List.of(culled), List.of(), scratch);
        if (!actual.equals(expected)) {
            throw new IOException(culled + " gives\n" + actual + "where the original gives\n" + expected);
        }
        long bytesOfInputs =
                inputs.stream().mapToLong(jar -> jar.toFile().length()).sum();
        for (Path jar : List.of(culled, guessed)) {
            if (Files.size(jar) > bytesOfInputs) {
                throw new IOException(jar + " is larger than its inputs, which have " + bytesOfInputs + " bytes");
            }
        }
        return new long[] {
            Files.readAllLines(rules).size(),
            MethodCount.of(culled).all(),
            MethodCount.of(shrunk).all(),
            Files.size(culled),
            Files.size(shrunk)
        };
    }
}
