package dev.winnow.cli;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.InputException;
import dev.winnow.cull.report.Report;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** {@code --report} and {@code --baseline}, for the commands that write a program. */
final class ReportOptions {
    static final String REPORT = "--report";
    static final String BASELINE = "--baseline";
    private static final String OUT = "--out";

    private final @Nullable Path reportFile;
    private final @Nullable Report baseline;
    private final @Nullable ComparisonOptions comparison;

    /** Reads the baseline at once: a bad one stops the run before it writes, and the report may then replace it. */
    ReportOptions(Arguments arguments) {
        reportFile = arguments.optionalPath(REPORT);
        if (arguments.has(BASELINE)) {
            comparison = new ComparisonOptions(arguments);
            baseline = Report.read(arguments.path(BASELINE));
        } else {
            ComparisonOptions.refuseWithout(BASELINE, arguments);
            comparison = null;
            baseline = null;
        }
        if (reportFile != null && arguments.has(OUT) && normal(reportFile).equals(normal(arguments.path(OUT)))) {
            throw new InputException(REPORT + " and " + OUT + " both name " + reportFile);
        }
    }

    private static Path normal(Path path) {
        return path.toAbsolutePath().normalize();
    }

    static void describe(Syntax syntax) {
        syntax.option(REPORT, "FILE.json", "Write a report of what is kept and removed.")
                .option(BASELINE, "FILE.json", "Compare with an earlier report, and exit 1 if more is kept.");
        ComparisonOptions.describe(syntax);
    }

    /** Writes the report, prints the command's summary and the comparison, and returns the exit status. */
    int finish(Analysis analysis, String summary, Terminal terminal) {
        Report report = reportFile == null && baseline == null ? null : Report.of(analysis);
        if (report != null && reportFile != null) {
            report.write(reportFile);
        }
        if (report == null || baseline == null || comparison == null) {
            terminal.print(summary);
            return Command.DONE;
        }
        if (!comparison.isMarkdown()) {
            terminal.print(summary.stripTrailing() + "\n\n");
        }
        return comparison.compare(baseline, report, terminal);
    }
}
