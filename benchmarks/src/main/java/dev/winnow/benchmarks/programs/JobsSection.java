package dev.winnow.benchmarks.programs;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.Measurement;
import dev.winnow.benchmarks.Section;
import dev.winnow.benchmarks.Table;
import dev.winnow.benchmarks.TimedCommand;
import dev.winnow.benchmarks.workloads.Workloads;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** Runs the jobs of {@code src/main/jobs} as executables and on HotSpot. It fails unless their results agree. */
public final class JobsSection implements Section {
    private static final int HOTSPOT_ROUNDS_TO_WARM_UP = 20;

    @Override
    public String name() {
        return "jobs";
    }

    @Override
    public String title() {
        return "Real programs as executables, beside HotSpot";
    }

    @Override
    public List<Table> run(Bench bench) throws IOException, InterruptedException {
        Path data = layOutData(bench);
        Table table = new Table("Program", "winnow", "Warm HotSpot", "Ratio", "Whole process", "HotSpot's", "Ratio");
        for (String job : List.of("cfr", "antlr", "jackson", "winnow")) {
            List<Path> inputs = compile(bench, job);
            Path executable = bench.folder(name()).resolve(job + ".exe");
            bench.run(bench.winnow("build", inputs, "--main", CorpusProgram.MAIN, "--out", executable));
            TimedCommand ours = TimedCommand.of(executable);
            TimedCommand theirs = bench.java("-cp", Bench.joined(inputs), CorpusProgram.MAIN);
            List<Measurement> once = bench.compare(List.of(ours.and(1, data), theirs.and(1, data)));
            if (!result(once.get(0)).equals(result(once.get(1)))) {
                throw new IOException(
                        executable + " gives " + result(once.get(0)) + ", and HotSpot " + result(once.get(1)));
            }
            double fastest = fastestRound(bench.run(ours.and(bench.repeats(), data)));
            double warm = fastestRound(bench.run(theirs.and(HOTSPOT_ROUNDS_TO_WARM_UP + bench.repeats(), data)));
            table.row(
                    job,
                    Table.seconds(fastest),
                    Table.seconds(warm),
                    Table.ratio(fastest, warm),
                    Table.seconds(once.get(0).seconds()),
                    Table.seconds(once.get(1).seconds()),
                    Table.ratio(once.get(0).seconds(), once.get(1).seconds()));
        }
        return List.of(table);
    }

    private Path layOutData(Bench bench) throws IOException, InterruptedException {
        Path data = bench.emptyFolder(name() + "/data");
        PathUtils.copyFileToDirectory(
                RealProgram.named("antlr").folder(bench.project()).resolve("Sums.g4"), data);
        // An executable has no class files of the JDK for CFR to read.
        Path jdk = Files.createDirectories(data.resolve("jdk"));
        PathUtils.copyDirectory(FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/java.base"), jdk);
        Files.delete(jdk.resolve("module-info.class"));
        RealProgram.runTool("jar", "c0f", data.resolve("jdk.jar"), "-C", jdk, ".");
        Files.write(
                data.resolve("cull.txt"),
                TimedCommand.of("cull", new Workloads(bench).large().program(), "--out", data.resolve("culled.jar"))
                        .words());
        return data;
    }

    private List<Path> compile(Bench bench, String job) throws IOException, InterruptedException {
        String artifact = RealProgram.named(job).artifact();
        List<Path> inputs =
                new ArrayList<>(artifact.isEmpty() ? List.of(bench.winnowJar()) : bench.classPath(artifact));
        Path sources = bench.project().resolve("benchmarks/src/main/jobs");
        Path classes = bench.emptyFolder(name() + "/" + job);
        RealProgram.runTool(
                "javac",
                "-proc:none",
                "-cp",
                Bench.joined(inputs),
                "-d",
                classes,
                sources.resolve("Main.java"),
                sources.resolve(job + "/Job.java"));
        inputs.add(0, classes);
        return inputs;
    }

    private static String result(Measurement run) {
        return run.output().replaceFirst("\\d+\n$", "");
    }

    private static double fastestRound(Measurement run) {
        return Long.parseLong(run.output().substring(result(run).length()).strip()) / 1e6;
    }
}
