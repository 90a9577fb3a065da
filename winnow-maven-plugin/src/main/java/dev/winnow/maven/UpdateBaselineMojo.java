package dev.winnow.maven;

import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Writes the baseline, to be committed. A build that names this goal compares with no baseline. */
@Mojo(
        name = BaselineGoal.UPDATE,
        requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME,
        threadSafe = true)
public final class UpdateBaselineMojo extends BaselineGoal {
    @Override
    Words command() {
        return new Words("cull").file("write-baseline", baselineFile());
    }

    @Override
    void finish() {
        getLog().info("The baseline is " + baselineFile());
    }
}
