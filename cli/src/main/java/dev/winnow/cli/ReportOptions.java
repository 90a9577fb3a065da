package dev.winnow.cli;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code --report} and {@code --baseline}, for the commands that write a program. */
final class ReportOptions {
    static final String REPORT = "--report";
    static final String BASELINE = "--baseline";
    private static final String OUT = "--out";

    private final @Nullable Path reportFile;
    private final @Nullable Report baseline;
    private final @Nullable ComparisonOptions comparison;
    private final boolean replacesBaseline;

    /** Reads the baseline at once, so that a bad one stops the run before it writes. */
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
        replacesBaseline = nameOneFile(arguments, REPORT, BASELINE);
        for (String option : List.of(REPORT, BASELINE)) {
            if (nameOneFile(arguments, option, OUT)) {
                throw new BadInputException(option + " and " + OUT + " both name " + arguments.path(OUT));
            }
        }
    }

    private static boolean nameOneFile(Arguments arguments, String one, String other) {
        if (!arguments.has(one) || !arguments.has(other)) {
            return false;
        }
        try {
            return Files.isSameFile(
                    arguments.path(one).toAbsolutePath().normalize(),
                    arguments.path(other).toAbsolutePath().normalize());
        } catch (IOException e) {
            // The paths differ, and one is not there yet.
            return false;
        }
    }

    static void describe(Syntax syntax) {
        syntax.option(REPORT, "FILE.json", "Write a report of what is kept and removed.")
                .option(BASELINE, "FILE.json", "Compare with an earlier report, and exit 1 if more is kept.");
        ComparisonOptions.describe(syntax);
    }

    /** Writes the report, prints the command's summary and the comparison, and returns the exit status. */
    int finish(Analysis analysis, String summary, Terminal terminal) {
        Report report = reportFile == null && baseline == null ? null : Report.of(analysis);
        if (report != null && reportFile != null && !replacesBaseline) {
            report.write(reportFile);
        }
        if (report == null || baseline == null || comparison == null) {
            terminal.print(summary);
            return Command.DONE;
        }
        if (!comparison.isMarkdown()) {
            terminal.print(summary.stripTrailing() + "\n\n");
        }
        int status = comparison.compare(baseline, report, terminal);
        // Or else a failed check would pass on the next try.
        if (reportFile != null && replacesBaseline && status == Command.DONE) {
            report.write(reportFile);
        }
        return status;
    }
}
