package dev.winnow.cli;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.report.Baseline;
import dev.winnow.cull.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code --report} and baselines, for the commands that write a program. */
final class ReportOptions {
    static final String REPORT = "--report";
    static final String BASELINE = "--baseline";
    static final String WRITE_BASELINE = "--write-baseline";
    private static final String OUT = "--out";

    private final Arguments arguments;
    private final @Nullable Baseline baseline;
    private final @Nullable ComparisonOptions comparison;

    /** Reads the baseline at once, so that a bad one stops the run before it writes. */
    ReportOptions(Arguments arguments) {
        this.arguments = arguments;
        if (arguments.has(BASELINE)) {
            comparison = new ComparisonOptions(arguments);
            baseline = Baseline.read(arguments.path(BASELINE));
        } else {
            ComparisonOptions.refuseWithout(BASELINE, arguments);
            comparison = null;
            baseline = null;
        }
        for (String option : List.of(REPORT, BASELINE, WRITE_BASELINE)) {
            refuseOneFile(option, OUT);
        }
        refuseOneFile(REPORT, WRITE_BASELINE);
    }

    private void refuseOneFile(String one, String other) {
        if (nameOneFile(one, other)) {
            throw new BadInputException(one + " and " + other + " both name " + arguments.path(other));
        }
    }

    private boolean nameOneFile(String one, String other) {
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
                .option(WRITE_BASELINE, "FILE.json", "Write a summary of that, small enough to commit.")
                .option(BASELINE, "FILE.json", "Compare with either, and exit 1 if more is kept or missing.");
        ComparisonOptions.describe(syntax);
    }

    /** Writes the reports, prints the command's summary and the comparison, and returns the exit status. */
    int finish(Analysis analysis, String summary, Terminal terminal) {
        if (!arguments.has(REPORT) && !arguments.has(WRITE_BASELINE) && baseline == null) {
            terminal.print(summary);
            return Command.DONE;
        }
        Report report = Report.of(analysis);
        write(report, false);
        if (baseline == null || comparison == null) {
            terminal.print(summary);
            return Command.DONE;
        }
        if (!comparison.isMarkdown()) {
            terminal.print(summary.stripTrailing() + "\n\n");
        }
        int status = comparison.compare(baseline, report, terminal);
        // Or else a failed check would pass on the next try.
        if (status == Command.DONE) {
            write(report, true);
        }
        return status;
    }

    /** Writes either the file that is also the baseline, or the others. */
    private void write(Report report, boolean overBaseline) {
        if (arguments.has(REPORT) && nameOneFile(REPORT, BASELINE) == overBaseline) {
            report.write(arguments.path(REPORT));
        }
        if (arguments.has(WRITE_BASELINE) && nameOneFile(WRITE_BASELINE, BASELINE) == overBaseline) {
            report.summary().write(arguments.path(WRITE_BASELINE));
        }
    }
}
