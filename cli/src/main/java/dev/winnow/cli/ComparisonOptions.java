package dev.winnow.cli;

import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.report.Baseline;
import dev.winnow.cull.report.DiffText;
import dev.winnow.cull.report.Gate;
import dev.winnow.cull.report.Tolerance;
import java.util.List;

/** How two reports are compared and the result is shown, for {@code diff} and {@code --baseline}. */
final class ComparisonOptions {
    static final String TOLERANCE = "--tolerance";
    private static final String EXACT = "--exact";
    private static final String MARKDOWN = "--markdown";
    private static final String ALL = "--all";

    private final Arguments arguments;
    private final Tolerance tolerance;

    ComparisonOptions(Arguments arguments) {
        if (arguments.has(TOLERANCE) && arguments.has(EXACT)) {
            throw new BadInputException(EXACT + " allows no change, so it cannot go with " + TOLERANCE);
        }
        this.arguments = arguments;
        this.tolerance = arguments.has(TOLERANCE) ? Tolerance.parse(arguments.value(TOLERANCE)) : Tolerance.NONE;
    }

    static void describe(Syntax syntax) {
        syntax.option(TOLERANCE, "N|N%", "Let each count of kept items grow by this much.")
                .flag(EXACT, "Fail on any change in what there is or what is kept.")
                .flag(MARKDOWN, "Print the comparison as Markdown, for a pull request.")
                .flag(ALL, "List every change, not only the first of each list.");
    }

    /** Refuses these options where nothing is compared, so that a check cannot pass by being left out. */
    static void refuseWithout(String option, Arguments arguments) {
        for (String given : List.of(TOLERANCE, EXACT, MARKDOWN, ALL)) {
            if (arguments.has(given)) {
                throw new BadInputException(given + " needs " + option);
            }
        }
    }

    boolean isMarkdown() {
        return arguments.has(MARKDOWN);
    }

    /** Prints the comparison, and returns the exit status. */
    int compare(Baseline before, Baseline after, Terminal terminal) {
        Gate gate = new Gate(before, after);
        boolean exact = arguments.has(EXACT);
        terminal.print(
                DiffText.of(gate, isMarkdown(), arguments.has(ALL)) + "\n" + DiffText.verdict(gate, tolerance, exact));
        return gate.passes(tolerance, exact) ? Command.DONE : Command.CHECK_FAILED;
    }
}
