package dev.winnow.maven;

import java.io.File;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** A goal that can check the cull. */
abstract class GateGoal extends BaselineGoal {
    private static final String RENEW = "mvn package winnow:" + UPDATE;

    /** Lets each count of kept items grow by this much: a number, or a share such as 1%. */
    @Parameter(property = "winnow.tolerance")
    private @Nullable String tolerance;

    /** true to fail on any change in what there is or what is kept. */
    @Parameter(property = "winnow.exact")
    private @Nullable String exact;

    /** true to give the comparison as Markdown, for a pull request. */
    @Parameter(property = "winnow.markdown")
    private @Nullable String markdown;

    /** true to list every change, not only the first of each list. */
    @Parameter(property = "winnow.all")
    private @Nullable String all;

    /** true to fail if live code needs a missing class or member. */
    @Parameter(property = "winnow.strict")
    private @Nullable String strict;

    /** Where to write a report of what is kept and removed. */
    @Parameter(property = "winnow.report")
    private @Nullable File report;

    /** @param always whether to compare even if no parameter asks for it */
    final Words cull(boolean always) {
        Words command = new Words("cull").flag("strict", strict).file("report", report);
        boolean compares = always || baseline != null || tolerance != null || Words.isOn("exact", exact);
        // The goals that are bound to phases run first, and must not stop the build that renews their baseline.
        if (compares && session.getGoals().stream().noneMatch(goal -> goal.matches(".*:" + UPDATE + "(@.*)?"))) {
            command.file("baseline", baselineFile())
                    .option("tolerance", tolerance)
                    .flag("exact", exact)
                    .flag("markdown", markdown)
                    .flag("all", all);
        }
        return command;
    }

    @Override
    final String advice(String failure, boolean isVerdict) {
        if (isVerdict) {
            return "\nIf this is intended, run: " + RENEW;
        }
        return failure.contains(baselineFile().toString()) ? "\n  to write it, run: " + RENEW : "";
    }
}
