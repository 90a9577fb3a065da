package dev.winnow.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;
import org.jspecify.annotations.Nullable;

/** A goal that analyses the project's program. */
abstract class ProgramGoal extends ProjectGoal {
    /**
     * The main class. Default: the jar's Main-Class, or else the property exec.mainClass or start-class, or else the
     * project's one class with a main method.
     */
    @Parameter(property = "winnow.main")
    private @Nullable String main;

    /** Native sources, which keep the Java code that they name. */
    @Parameter(name = "native", property = "winnow.native")
    private List<File> natives = List.of();

    /** Classes to use and not cull, beside the provided dependencies: jars, folders, jmods or a JDK. */
    @Parameter(property = "winnow.library")
    private List<File> library = List.of();

    /** Files of keep rules in ProGuard's language. */
    @Parameter(property = "winnow.rules")
    private List<File> rules = List.of();

    /** true if reflection that is not proven should find only what the rules keep. */
    @Parameter(property = "winnow.noGuesses")
    private @Nullable String noGuesses;

    /** Where the program runs: jvm, host or ios. */
    @Parameter(property = "winnow.target")
    private @Nullable String target;

    @Inject
    @SuppressWarnings("NullAway.Init")
    private ToolchainManager toolchains;

    /** Maven calls this, since no field can have the parameter's name. */
    public void setNative(List<File> natives) {
        this.natives = natives;
    }

    /** The command with its own operands and options. */
    abstract Words command();

    /** Whether the command's result is files, so that it need not run again while nothing changes. */
    boolean canBeUpToDate() {
        return false;
    }

    /** What to add to the message of a failure, which is a check's verdict or else an error. */
    String advice(String failure, boolean isVerdict) {
        return "";
    }

    /** Called once the command's files are there. */
    void finish() {}

    final boolean hasNatives() {
        return !natives.isEmpty();
    }

    @Override
    final void run() throws IOException, MojoFailureException {
        ProjectProgram program = new ProjectProgram(project, session.getAllProjects(), folder());
        String mainClass = main != null || program.hasEntryPoint() ? main : program.findMainClass();
        if (mainClass == null && !program.hasEntryPoint() && !hasRoots() && isOneOfSeveralModules()) {
            getLog().info("Skipped: " + project.getArtifactId() + " has no main class, rules or native sources");
            return;
        }
        Words command = command();
        program.addTo(command);
        command.option("main", mainClass)
                .options("native", natives)
                .options("library", library)
                .option("library", toolchainsJdk())
                .options("rules", rules)
                .flag("no-guesses", noGuesses)
                .option("target", target);
        runUnlessUpToDate(command);
        finish();
    }

    private boolean hasRoots() {
        return !rules.isEmpty() || hasNatives();
    }

    /** A goal on the command line or in a parent reaches the library modules too. */
    private boolean isOneOfSeveralModules() {
        return session.getAllProjects().size() > 1
                || project.getParent() != null && project.getParent().getFile() != null;
    }

    private @Nullable Path toolchainsJdk() {
        Toolchain jdk = toolchains.getToolchainFromBuildContext("jdk", session);
        String java = jdk == null ? null : jdk.findTool("java");
        return java == null ? null : Path.of(java).resolve("../..").normalize();
    }

    private void runUnlessUpToDate(Words command) throws IOException, MojoFailureException {
        Stamp stamp = new Stamp(
                folder().resolve(execution.getGoal() + "-"
                        + execution.getExecutionId().hashCode() + ".stamp"),
                settings(command));
        if (canBeUpToDate() && stamp.isCurrent()) {
            getLog().info("Up to date");
            return;
        }
        Outcome outcome = Outcome.of(command, classPath(), getLog(), this::advice);
        outcome.log();
        if (canBeUpToDate()) {
            List<Path> files = new ArrayList<>(outcome.sources());
            files.addAll(command.files());
            stamp.write(files);
        }
    }

    private String settings(Words command) {
        List<String> settings = new ArrayList<>(command.list());
        settings.add(System.getProperty("java.home") + " " + Runtime.version());
        classPath().forEach(jar -> settings.add(jar + " " + Stamp.sizeAndTime(jar)));
        for (String variable : List.of("CC", "CFLAGS", "LDFLAGS", "WINNOW_OPTS")) {
            settings.add(variable + "=" + System.getenv(variable));
        }
        return String.join("\n", settings);
    }
}
