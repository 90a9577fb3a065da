package dev.winnow.benchmarks.programs;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.Measurement;
import dev.winnow.benchmarks.MethodCount;
import dev.winnow.benchmarks.Section;
import dev.winnow.benchmarks.Shrinkers;
import dev.winnow.benchmarks.Table;
import dev.winnow.benchmarks.TimedCommand;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Culls real programs with winnow and with ProGuard. The section fails unless each result does the same work as the
 * original, and winnow's holds every method that ran.
 */
public final class ProgramsSection implements Section {
    private record Outcome(
            int methods, int ran, int kept, int keptByProGuard, double seconds, double secondsOfProGuard) {
        Outcome plus(Outcome other) {
            return new Outcome(
                    methods + other.methods,
                    ran + other.ran,
                    kept + other.kept,
                    keptByProGuard + other.keptByProGuard,
                    seconds + other.seconds,
                    secondsOfProGuard + other.secondsOfProGuard);
        }

        void addTo(Table table, String title, String rules) {
            table.row(
                    title,
                    rules,
                    Table.count(methods),
                    Table.count(ran),
                    Table.count(kept),
                    Table.count(keptByProGuard),
                    Table.ratio(kept, keptByProGuard),
                    Table.seconds(seconds),
                    Table.seconds(secondsOfProGuard),
                    Table.ratio(seconds, secondsOfProGuard));
        }
    }

    @Override
    public String name() {
        return "programs";
    }

    @Override
    public String title() {
        return "Real programs, beside ProGuard with the rules that it needs";
    }

    @Override
    public List<Table> run(Bench bench) throws IOException, InterruptedException {
        Table table = new Table(
                "Program",
                "Rules for winnow",
                "Methods",
                "Ran",
                "Kept",
                "By ProGuard",
                "Ratio",
                "Time",
                "ProGuard's",
                "Ratio");
        Outcome total = new Outcome(0, 0, 0, 0, 0, 0);
        for (RealProgram program : RealProgram.ALL) {
            Path rules = program.folder(bench.project()).resolve("winnow.pro");
            Outcome outcome = compare(bench, program, Files.exists(rules) ? List.of("--rules", rules) : List.of());
            outcome.addTo(table, program.name(), Files.exists(rules) ? "yes" : "none");
            total = total.plus(outcome);
        }
        total.addTo(table, "All", "");
        return List.of(table);
    }

    private Outcome compare(Bench bench, RealProgram program, List<?> rules) throws IOException, InterruptedException {
        Path project = bench.project();
        Path scratch = bench.emptyFolder(name() + "/" + program.name());
        List<Path> jars =
                program.artifact().isEmpty() ? List.of(bench.winnowJar()) : bench.classPath(program.artifact());
        List<Path> inputs = program.inputs(project, jars, scratch);
        Path culled = scratch.resolve("winnow.jar");
        Path shrunk = scratch.resolve("proguard.jar");
        TimedCommand cull = bench.cull(
                TimedCommand.of(inputs, "--main", program.mainClass(), rules).words(), culled);
        TimedCommand shrink =
                Shrinkers.proguard(bench, inputs, List.of(), proGuardRules(project, program, inputs), shrunk);
        List<Measurement> times = bench.compare(List.of(cull, shrink));

        String expected = program.work(project, inputs.get(0), inputs, List.of(), scratch);
        for (Path jar : List.of(culled, shrunk)) {
            String actual = program.work(project, inputs.get(0), List.of(jar), List.of(), scratch);
            if (!actual.equals(expected)) {
                throw new IOException(jar + " gives\n" + actual + "where the original gives\n" + expected);
            }
        }
        Coverage coverage = new Coverage(scratch);
        program.work(project, inputs.get(0), inputs, coverage.jvmOptions(), scratch);
        Set<String> ran = coverage.methodsThatRan(inputs);
        MethodCount kept = MethodCount.of(culled);
        List<String> lost = new ArrayList<>(ran);
        lost.removeAll(kept.methods());
        if (!lost.isEmpty()) {
            throw new IOException(culled + " lacks methods that ran: " + lost);
        }
        return new Outcome(
                MethodCount.of(inputs).all(),
                ran.size(),
                kept.all(),
                MethodCount.of(shrunk).all(),
                times.get(0).seconds(),
                times.get(1).seconds());
    }

    /** Winnow applies the rules that jars ship by itself, and ProGuard has to be handed them. */
    static String proGuardRules(Path project, RealProgram program, List<Path> inputs) throws IOException {
        Path folder = program.folder(project);
        StringBuilder rules = new StringBuilder()
                .append("-keep class " + program.mainClass() + " { public static void main(java.lang.String[]); }\n")
                .append(Files.readString(folder.resolveSibling("common.pro")))
                .append(Files.readString(folder.resolve("proguard.pro")));
        for (Path jar : inputs) {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    if (entry.getName().startsWith("META-INF/proguard/") && !entry.isDirectory()) {
                        rules.append(new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8))
                                .append('\n');
                    }
                }
            }
        }
        return rules.toString();
    }
}
