package dev.winnow.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** What every section works with: folders, the tools' command lines, and a stopwatch for whole processes. */
public final class Bench {
    /** The variable from which the launcher takes further JVM options. */
    public static final String JVM_OPTIONS = "WINNOW_OPTS";

    private final Path project;
    private final Path work;
    private final int repeats;
    private final int slowRepeats;
    private final @Nullable Profiler profiler;

    public Bench(Path project, Path work, int repeats, int slowRepeats, @Nullable Profiler profiler) {
        this.profiler = profiler;
        this.project = project.toAbsolutePath().normalize();
        this.work = work.toAbsolutePath().normalize();
        this.repeats = repeats;
        this.slowRepeats = slowRepeats;
    }

    /** The root of winnow's sources. */
    public Path project() {
        return project;
    }

    public int repeats() {
        return repeats;
    }

    /** False when the user left out the peers that take many seconds. */
    public boolean runsSlowCommands() {
        return slowRepeats > 0;
    }

    /** A folder that outlives the run, for what is costly to lay out. */
    public Path folder(String name) throws IOException {
        return Files.createDirectories(work.resolve(name));
    }

    public Path emptyFolder(String name) throws IOException {
        delete(work.resolve(name));
        return folder(name);
    }

    /** Winnow as users start it, through the launcher. */
    public TimedCommand winnow(Object... arguments) {
        return TimedCommand.of(project.resolve("winnow")).and(arguments);
    }

    public Path winnowJar() {
        return project.resolve("translator/target/winnow.jar");
    }

    /** Winnow culling a program into a jar. */
    public TimedCommand cull(List<?> program, Path out) {
        return winnow("cull", program, "--out", out).writing(out);
    }

    /** A JVM of the JDK that runs the benchmarks. */
    public TimedCommand java(Object... arguments) {
        return TimedCommand.of(javaHome().resolve("bin/java")).and(arguments);
    }

    public static Path javaHome() {
        return Path.of(System.getProperty("java.home"));
    }

    public static String joined(List<Path> classPath) {
        return classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    /** The jars of {@code group:artifact:version} coordinates and of their dependencies, resolved by Maven. */
    public List<Path> classPath(String... coordinates) throws IOException, InterruptedException {
        return MavenArtifacts.classPath(this, List.of(coordinates));
    }

    /** The median of several runs. */
    public Measurement measure(TimedCommand command) throws IOException, InterruptedException {
        return compare(List.of(command)).get(0);
    }

    /**
     * The median of several runs of each command. The commands take turns, so that a change in the machine's load
     * falls on all alike. Each that is not slow first runs once unmeasured, to fill the file cache.
     */
    public List<Measurement> compare(List<TimedCommand> commands) throws IOException, InterruptedException {
        List<List<Measurement>> runs = new ArrayList<>();
        for (TimedCommand command : commands) {
            runs.add(new ArrayList<>());
            if (!command.slow()) {
                run(command);
            }
        }
        for (int round = 0; round < Math.max(repeats, slowRepeats); round++) {
            for (int i = 0; i < commands.size(); i++) {
                if (round == 0 || round < (commands.get(i).slow() ? slowRepeats : repeats)) {
                    runs.get(i).add(run(commands.get(i)));
                }
            }
        }
        if (profiler != null) {
            profiler.draw(this, commands);
        }
        return runs.stream().map(Measurement::median).toList();
    }

    /** Runs each command once, as many at a time as there are cores, so only their CPU times mean anything. */
    public List<Measurement> runTogether(List<TimedCommand> commands) throws IOException, InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<Future<Measurement>> runs = commands.stream()
                    .map(command -> pool.submit(() -> run(command)))
                    .toList();
            List<Measurement> results = new ArrayList<>();
            for (Future<Measurement> run : runs) {
                results.add(run.get());
            }
            return results;
        } catch (ExecutionException e) {
            throw new IOException(e.getCause());
        } finally {
            pool.shutdownNow();
        }
    }

    /** The working directory of every command. */
    Path workingDirectory() throws IOException {
        return folder("scratch");
    }

    /** Runs a command once under GNU time. A status other than 0 is an error that shows what the command said. */
    public Measurement run(TimedCommand command) throws IOException, InterruptedException {
        Path output = command.output();
        if (output != null) {
            delete(output);
        }
        Path logs = Files.createTempDirectory(workingDirectory(), "run");
        Path usage = logs.resolve("usage.txt");
        Path out = logs.resolve("out.txt");
        Path err = logs.resolve("err.txt");
        String gnuTime = System.getProperty("os.name").startsWith("Mac") ? "gtime" : "time";
        ProcessBuilder builder = new ProcessBuilder(
                        TimedCommand.of(gnuTime, "-f", "%U %S %M", "-o", usage, command.words())
                                .words())
                .directory(workingDirectory().toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().put("JAVA_HOME", javaHome().toString());
        builder.environment().putAll(command.environment());
        long start = System.nanoTime();
        Process process = builder.start();
        process.getOutputStream().close();
        int status = process.waitFor();
        double seconds = (System.nanoTime() - start) / 1e9;
        if (status != 0) {
            throw new IOException(
                    String.join(" ", command.words()) + " exited with " + status + "\n" + tail(out) + tail(err));
        }
        String[] figures = text(usage).strip().split(" ");
        double cpuSeconds = Double.parseDouble(figures[0]) + Double.parseDouble(figures[1]);
        Measurement result = new Measurement(seconds, cpuSeconds, Long.parseLong(figures[2]) * 1024, text(out));
        delete(logs);
        return result;
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }

    private static String tail(Path file) throws IOException {
        String text = text(file);
        return text.substring(Math.max(0, text.length() - 4000));
    }

    private static void delete(Path fileOrFolder) throws IOException {
        if (Files.exists(fileOrFolder)) {
            PathUtils.delete(fileOrFolder);
        }
    }
}
