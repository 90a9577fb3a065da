package dev.winnow.maven;

import dev.winnow.cull.input.FileFailures;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.message.Suggestions;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** What all goals share: when they pass over a project, and how they fail. */
abstract class ProjectGoal extends AbstractMojo {
    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    @SuppressWarnings("NullAway.Init")
    MavenSession session;

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    @SuppressWarnings("NullAway.Init")
    MavenProject project;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    @SuppressWarnings("NullAway.Init")
    MojoExecution execution;

    /** true to do nothing. */
    @Parameter(property = "winnow.skip")
    private @Nullable String skip;

    abstract void run() throws IOException, MojoFailureException;

    @Override
    public final void execute() throws MojoFailureException {
        try {
            if (Words.isOn("skip", skip)) {
                getLog().info("Skipped");
            } else if (!ProjectProgram.hasCode(project)) {
                getLog().info("Skipped: the packaging is " + project.getPackaging());
            } else {
                refuseUnknownParameters();
                run();
            }
        } catch (BadInputException | UncheckedIOException e) {
            throw new MojoFailureException(e.getMessage());
        } catch (IOException e) {
            throw new MojoFailureException(FileFailures.cannotWrite(folder(), e).getMessage());
        }
    }

    /** Maven passes over them, and a misspelt {@code baseline} would switch the check off. */
    private void refuseUnknownParameters() {
        Set<String> known = new TreeSet<>();
        for (MojoDescriptor goal :
                execution.getMojoDescriptor().getPluginDescriptor().getMojos()) {
            known.addAll(goal.getParameterMap().keySet());
        }
        Plugin plugin = project.getPlugin(execution.getPlugin().getKey());
        Plugin declared = plugin != null ? plugin : execution.getPlugin();
        PluginExecution own = declared.getExecutionsAsMap().get(execution.getExecutionId());
        if ((own != null ? own : declared).getConfiguration() instanceof Xpp3Dom configuration) {
            for (Xpp3Dom parameter : configuration.getChildren()) {
                String name = parameter.getName();
                if (!known.contains(name)) {
                    throw new BadInputException("unknown parameter '" + name + "'" + Suggestions.didYouMean(name, known)
                            + "\n  see 'mvn winnow:help -Ddetail'");
                }
            }
        }
    }

    /** Where the goals keep files of their own. */
    final Path folder() {
        return Path.of(project.getBuild().getDirectory(), "winnow");
    }

    final Path recordings() {
        return folder().resolve("runs");
    }

    /** The project's final name with that ending, in its build folder. */
    final File product(String ending) {
        return new File(project.getBuild().getDirectory(), project.getBuild().getFinalName() + ending);
    }

    /** Winnow's jars, and those of its libraries. */
    final List<File> classPath() {
        return execution.getMojoDescriptor().getPluginDescriptor().getArtifacts().stream()
                .map(Artifact::getFile)
                .toList();
    }
}
