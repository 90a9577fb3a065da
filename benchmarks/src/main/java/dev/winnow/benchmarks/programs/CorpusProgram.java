package dev.winnow.benchmarks.programs;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.MethodCount;
import dev.winnow.benchmarks.TimedCommand;
import dev.winnow.benchmarks.workloads.Folders;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** A small program on real libraries. Its folder has {@code src}, perhaps {@code resources}, and {@code dependencies}. */
record CorpusProgram(Path folder) {
    static final String MAIN = "com.acme.Main";

    static List<CorpusProgram> all(Path project, String collection) throws IOException {
        try (Stream<Path> folders =
                Files.list(project.resolve("benchmarks/src/main").resolve(collection))) {
            return folders.sorted().map(CorpusProgram::new).toList();
        }
    }

    String name() {
        return String.valueOf(folder.getFileName());
    }

    /** The application's jar, and then its libraries. */
    List<Path> build(Bench bench, Path scratch) throws IOException, InterruptedException {
        List<Path> jars = new ArrayList<>(bench.classPath(
                Files.readAllLines(folder.resolve("dependencies")).toArray(new String[0])));
        Path classes = Files.createDirectories(scratch.resolve("classes"));
        RealProgram.runTool(
                "javac",
                "-proc:none",
                "-nowarn",
                "-parameters",
                "-encoding",
                "UTF-8",
                "-cp",
                Bench.joined(jars),
                "-d",
                classes,
                Folders.files(folder, ".java"));
        if (Files.exists(folder.resolve("resources"))) {
            PathUtils.copyDirectory(folder.resolve("resources"), classes);
        }
        jars.add(0, scratch.resolve("app.jar"));
        RealProgram.runTool("jar", "cfe", jars.get(0), MAIN, "-C", classes, ".");
        return jars;
    }

    /**
     * Fails unless the culled program prints the same and has every method that the original ran, since a library often
     * swallows the error and does less. Returns how many ran.
     */
    int check(List<Path> inputs, Path culled, Path scratch) throws IOException, InterruptedException {
        Coverage coverage = new Coverage(scratch);
        String expected = run(inputs, coverage.jvmOptions(), scratch);
        String actual = run(List.of(culled), List.of(), scratch);
        if (!actual.equals(expected)) {
            throw new IOException(culled + " prints\n" + actual + "where the original prints\n" + expected);
        }
        Set<String> ran = coverage.methodsThatRan(inputs);
        Set<String> lost = new TreeSet<>(ran);
        lost.removeAll(MethodCount.of(culled).methods());
        if (!lost.isEmpty()) {
            throw new IOException(culled + " lacks methods that ran: " + lost);
        }
        return ran.size();
    }

    /** What the program prints, without the times of day. */
    String run(List<Path> classPath, List<String> jvmOptions, Path scratch) throws IOException, InterruptedException {
        Path errors = scratch.resolve("errors.txt");
        TimedCommand java = TimedCommand.of(
                Bench.javaHome().resolve("bin/java"),
                "-XX:TieredStopAtLevel=1",
                jvmOptions,
                "-cp",
                Bench.joined(classPath),
                MAIN);
        Process process = new ProcessBuilder(java.words())
                .directory(Files.createTempDirectory(scratch, "run").toFile())
                .redirectError(errors.toFile())
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(name() + " failed on " + classPath + ":\n" + printed
                    + Files.readString(errors, StandardCharsets.ISO_8859_1));
        }
        return withoutTimes(printed);
    }

    static String withoutTimes(String printed) {
        return printed.replaceAll("\\d\\d:\\d\\d:\\d\\d[.\\d]*", "");
    }
}
