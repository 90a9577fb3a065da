package dev.winnow.maven;

import java.io.IOException;
import java.nio.file.Files;
import org.apache.commons.io.file.PathUtils;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/** Has the project's tests recorded for audit, by adding the recorder to the property argLine. */
@Mojo(name = "record", defaultPhase = LifecyclePhase.INITIALIZE, threadSafe = true)
public final class RecordMojo extends ProjectGoal {
    private static final String PROPERTY = "argLine";

    @Override
    void run() throws IOException, MojoFailureException {
        // Earlier recordings are of earlier code.
        if (Files.exists(recordings())) {
            PathUtils.deleteDirectory(recordings());
        }
        Outcome outcome = Outcome.of(
                new Words("record").operand(recordings()), classPath(), getLog(), (failure, isVerdict) -> "");
        String option = '"' + outcome.results().get(0) + '"';
        String others = project.getProperties().getProperty(PROPERTY, "");
        project.getProperties().setProperty(PROPERTY, (others.replace(option, "") + " " + option).strip());
        getLog().info("Tests will be recorded in " + recordings());
    }
}
