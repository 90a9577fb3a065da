package dev.winnow.benchmarks.programs;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.TimedCommand;
import dev.winnow.benchmarks.workloads.Folders;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.zip.CRC32;
import org.apache.commons.io.file.PathUtils;

/**
 * A program from Maven Central and a job for it. Its folder under {@code real-programs} holds the job's files,
 * ProGuard's rules and, for a library, the application that uses it.
 *
 * @param artifact Maven coordinates; empty for winnow itself
 * @param jobs command lines, in which {@code DATA} stands for the program's folder, {@code OUT} for an empty one and
 *     {@code JAR} for its first input
 */
record RealProgram(String name, String artifact, String mainClass, List<String> jobs) {
    static final List<RealProgram> ALL = List.of(
            new RealProgram(
                    "winnow",
                    "",
                    "dev.winnow.cli.Start",
                    List.of("cull JAR --out OUT/culled.jar", "why dev.winnow.cull.Analysis JAR", "cull --help")),
            new RealProgram(
                    "h2",
                    "com.h2database:h2:2.5.252",
                    "org.h2.tools.RunScript",
                    List.of("-url jdbc:h2:OUT/../database/farm -script DATA/script.sql -showResults")),
            new RealProgram("gson", "com.google.code.gson:gson:2.15.0", "app.GsonApp", List.of("")),
            new RealProgram("guava", "com.google.guava:guava:33.8.0-jre", "app.GuavaApp", List.of("")),
            new RealProgram(
                    "jackson", "com.fasterxml.jackson.core:jackson-databind:2.23.0", "app.JacksonApp", List.of("")),
            new RealProgram("logback", "ch.qos.logback:logback-classic:1.6.8", "app.LogbackApp", List.of("")),
            new RealProgram(
                    "wire",
                    "com.squareup.wire:wire-compiler:6.4.7",
                    "com.squareup.wire.WireCompiler",
                    List.of("--proto_path=DATA/proto --kotlin_out=OUT", "--proto_path=DATA/proto --java_out=OUT")),
            new RealProgram(
                    "antlr", "org.antlr:antlr4:4.13.2", "org.antlr.v4.Tool", List.of("-visitor -o OUT DATA/Sums.g4")),
            new RealProgram(
                    "rhino",
                    "org.mozilla:rhino:1.7.15",
                    "org.mozilla.javascript.tools.shell.Main",
                    List.of("-version 200 -opt -1 DATA/script.js", "-version 200 DATA/script.js")),
            new RealProgram(
                    "cfr",
                    "org.benf:cfr:0.152",
                    "org.benf.cfr.reader.Main",
                    List.of("java.util.concurrent.ConcurrentHashMap")));

    static RealProgram named(String name) {
        return ALL.stream()
                .filter(program -> program.name.equals(name))
                .findFirst()
                .orElseThrow();
    }

    Path folder(Path project) {
        return project.resolve("benchmarks/src/main/real-programs").resolve(name);
    }

    /** The program's class path: the jars, after the application's own jar where the folder has its source. */
    List<Path> inputs(Path project, List<Path> jars, Path scratch) throws IOException {
        List<Path> sources = Folders.files(folder(project), ".java");
        if (sources.isEmpty()) {
            return jars;
        }
        Path classes = Files.createDirectories(scratch.resolve("classes"));
        Path application = scratch.resolve("app.jar");
        runTool("javac", "-proc:none", "-nowarn", "-cp", Bench.joined(jars), "-d", classes, sources);
        for (Path configuration : Folders.files(folder(project), ".xml")) {
            PathUtils.copyFileToDirectory(configuration, classes, StandardCopyOption.REPLACE_EXISTING);
        }
        runTool("jar", "cf", application, "-C", classes, ".");
        List<Path> inputs = new ArrayList<>(List.of(application));
        inputs.addAll(jars);
        return inputs;
    }

    static void runTool(String tool, Object... arguments) throws IOException {
        String[] words = TimedCommand.of(arguments).words().toArray(new String[0]);
        if (ToolProvider.findFirst(tool).orElseThrow().run(System.err, System.err, words) != 0) {
            throw new IOException(tool + " failed on " + String.join(" ", words));
        }
    }

    /** Runs the jobs with every class verified, and returns all that they printed and wrote. */
    String work(Path project, Path firstInput, List<Path> classPath, List<String> jvmOptions, Path scratch)
            throws IOException, InterruptedException {
        Path run = Files.createDirectories(scratch.resolve("run"));
        PathUtils.deleteDirectory(run);
        Path out = Files.createDirectories(run.resolve("out"));
        StringBuilder result = new StringBuilder();
        for (String job : jobs) {
            TimedCommand command = TimedCommand.of(
                            Bench.javaHome().resolve("bin/java"), "-Xverify:all", "-XX:TieredStopAtLevel=1")
                    .and(jvmOptions, "-cp", Bench.joined(classPath), mainClass);
            for (String word : job.isEmpty() ? new String[0] : job.split(" ")) {
                command = command.and(
                        word.equals("JAR")
                                ? firstInput.toString()
                                : word.contains("DATA")
                                        ? word.replace("DATA", folder(project).toString())
                                        : word.replace("OUT", out.toString()));
            }
            Process process = new ProcessBuilder(command.words())
                    .redirectErrorStream(true)
                    .start();
            process.getOutputStream().close();
            result.append(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
            if (process.waitFor() != 0) {
                throw new IOException(name + " failed on " + classPath + ":\n" + result);
            }
        }
        for (Path file : Folders.files(out, "")) {
            CRC32 checksum = new CRC32();
            checksum.update(Files.readAllBytes(file));
            result.append(out.relativize(file))
                    .append(' ')
                    .append(checksum.getValue())
                    .append('\n');
        }
        return result.toString();
    }
}
