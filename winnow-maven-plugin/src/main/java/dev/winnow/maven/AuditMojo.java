package dev.winnow.maven;

import java.io.File;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Fails if the cull would remove anything that a recorded run used, and gives the rules that keep it. */
@Mojo(
        name = "audit",
        defaultPhase = LifecyclePhase.VERIFY,
        requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME,
        threadSafe = true)
public final class AuditMojo extends ProgramGoal {
    /** The folder of 'winnow record', or a JFR file. Default: what the goal record made of the tests. */
    @Parameter(property = "winnow.recording")
    private @Nullable File recording;

    /** Where to write the rules, instead of failing. */
    @Parameter(property = "winnow.out")
    private @Nullable File out;

    @Override
    Words command() {
        return new Words("audit")
                .operand(recording != null ? recording : recordings())
                .file("out", out);
    }

    @Override
    String advice(String failure, boolean isVerdict) {
        return !isVerdict && failure.contains(recordings().toString())
                ? "\n  to record the tests, run: mvn winnow:record package winnow:audit"
                        + "\n  an argLine in the test plugin's configuration must have @{argLine} in it"
                : "";
    }
}
