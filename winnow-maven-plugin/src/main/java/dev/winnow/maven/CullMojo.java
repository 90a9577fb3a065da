package dev.winnow.maven;

import java.io.File;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProjectHelper;
import org.jspecify.annotations.Nullable;

/**
 * Writes the project and its runtime dependencies as one jar without their dead code, and attaches it with the
 * classifier "culled". Given a baseline, a tolerance or exact, it also does what check does.
 */
@Mojo(
        name = "cull",
        defaultPhase = LifecyclePhase.PACKAGE,
        requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME,
        threadSafe = true)
public final class CullMojo extends GateGoal {
    /** Where the culled program goes. Default: target/FINALNAME-culled.jar. */
    @Parameter(property = "winnow.out")
    private @Nullable File out;

    @Inject
    @SuppressWarnings("NullAway.Init")
    private MavenProjectHelper artifacts;

    private File output() {
        return out != null ? out : product("-culled." + ProjectProgram.extension(project));
    }

    @Override
    Words command() {
        return cull(false).file("out", output());
    }

    @Override
    void finish() {
        if (output().isFile()) {
            artifacts.attachArtifact(project, ProjectProgram.extension(project), "culled", output());
        }
    }
}
