package dev.winnow.benchmarks.main;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.Profiler;
import dev.winnow.benchmarks.Section;
import dev.winnow.benchmarks.culling.CullSection;
import dev.winnow.benchmarks.culling.ExplanationsSection;
import dev.winnow.benchmarks.culling.HugeSection;
import dev.winnow.benchmarks.culling.MavenSection;
import dev.winnow.benchmarks.culling.NativeScalingSection;
import dev.winnow.benchmarks.culling.RulesSection;
import dev.winnow.benchmarks.culling.StartUpSection;
import dev.winnow.benchmarks.generated.GeneratedCodeSection;
import dev.winnow.benchmarks.programs.CorpusSection;
import dev.winnow.benchmarks.programs.JobsSection;
import dev.winnow.benchmarks.programs.LibrariesSection;
import dev.winnow.benchmarks.programs.ProgramsSection;
import dev.winnow.benchmarks.programs.RecordedSection;
import dev.winnow.benchmarks.reports.FlameSection;
import dev.winnow.benchmarks.reports.ServerSection;
import dev.winnow.benchmarks.translation.CompileSection;
import dev.winnow.benchmarks.translation.IosSection;
import dev.winnow.benchmarks.translation.RebuildSection;
import dev.winnow.benchmarks.trie.TrieSection;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line: runs the chosen sections and prints their tables as Markdown. */
@CommandLine.Command(
        name = "benchmarks/run",
        description = "Measures winnow beside its peers.",
        showDefaultValues = true)
public final class Benchmarks implements Callable<Integer> {
    @Parameters(paramLabel = "SECTION", description = "The sections to run; all of them if none is named.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--repeats", paramLabel = "N", description = "Measured runs of each command.")
    private int repeats = 5;

    @Option(
            names = "--slow-repeats",
            paramLabel = "N",
            description = "Measured runs of each slow peer, such as R8 or stock ParparVM; 0 leaves them out.")
    private int slowRepeats = 1;

    @Option(
            names = "--flame",
            description = "Record each timed run of winnow once more with JFR, and draw it with winnow flame.")
    private boolean flame;

    @Option(names = "--project", paramLabel = "DIR", description = "The root of winnow's sources.")
    private Path project = Path.of(".");

    @Option(
            names = "--work",
            paramLabel = "DIR",
            description = "Where workloads and outputs go, relative to the project.")
    private Path work = Path.of("benchmarks/target/work");

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    private boolean help;

    /** Every section, in the order of the report. */
    private static List<Section> sections() {
        List<Section> all = new ArrayList<>();
        // Culling.
        all.add(new CullSection());
        all.add(new NativeScalingSection());
        all.add(new HugeSection());
        all.add(new StartUpSection());
        all.add(new ExplanationsSection());
        all.add(new RulesSection());
        all.add(new MavenSection());
        all.add(new TrieSection());

        // Real programs.
        all.add(new ProgramsSection());
        all.add(new RecordedSection());
        all.add(new CorpusSection());

        // Reports.
        all.add(new FlameSection());
        all.add(new ServerSection());

        // Translation.
        all.add(new IosSection());
        all.add(new CompileSection());
        all.add(new RebuildSection());
        all.add(new GeneratedCodeSection());
        all.add(new JobsSection());
        all.add(new LibrariesSection());

        return all;
    }

    public static void main(String[] arguments) {
        CommandLine commandLine = new CommandLine(new Benchmarks());
        commandLine
                .getCommandSpec()
                .usageMessage()
                .footerHeading("Sections:%n")
                .footer(sections().stream()
                        .map(section -> "  %-14s %s".formatted(section.name(), section.title()))
                        .toArray(String[]::new));
        System.exit(commandLine.execute(arguments));
    }

    /** A section that fails is reported, and the others still run. */
    @Override
    public Integer call() throws InterruptedException {
        List<String> known = sections().stream().map(Section::name).toList();
        if (!known.containsAll(names)) {
            System.err.println("The sections are " + String.join(", ", known));
            return CommandLine.ExitCode.USAGE;
        }
        System.out.printf(
                "%d cores, %s %s, Java %s. Medians of %d runs (slow peers: %d).%n",
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.version(),
                repeats,
                slowRepeats);
        int status = CommandLine.ExitCode.OK;
        for (Section section : sections()) {
            if (names.isEmpty() || names.contains(section.name())) {
                System.out.printf("%n### %s%n", section.title());
                Profiler profiler = flame ? new Profiler(section.name()) : null;
                Bench bench = new Bench(project, project.resolve(work), repeats, slowRepeats, profiler);
                try {
                    section.run(bench).forEach(table -> System.out.printf("%n%s", table));
                } catch (IOException e) {
                    System.err.println(section.name() + " failed: " + e);
                    status = CommandLine.ExitCode.SOFTWARE;
                }
            }
        }
        return status;
    }
}
