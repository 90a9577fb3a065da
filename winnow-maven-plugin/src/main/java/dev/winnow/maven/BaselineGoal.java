package dev.winnow.maven;

import java.io.File;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** A goal that reads or writes the baseline. */
abstract class BaselineGoal extends ProgramGoal {
    static final String UPDATE = "update-baseline";

    /** The baseline, or a whole report. Default: winnow-baseline.json, beside the POM. */
    @Parameter(property = "winnow.baseline")
    @Nullable
    File baseline;

    final File baselineFile() {
        return baseline != null ? baseline : new File(project.getBasedir(), "winnow-baseline.json");
    }

    @Override
    final boolean canBeUpToDate() {
        return true;
    }
}
