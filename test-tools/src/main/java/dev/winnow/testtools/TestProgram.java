package dev.winnow.testtools;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** A small program in a test's folder, which HotSpot runs as the oracle. Each module adds what it does with one. */
public class TestProgram {
    private static final int DIFFERENCES_SHOWN = 40;

    private final Path folder;
    private final String mainClass;
    private final List<Path> classPath = new ArrayList<>();
    private Path jdk = Path.of(System.getProperty("java.home"));

    public TestProgram(Path folder, String mainClass, Path... jars) {
        this.folder = folder;
        this.mainClass = mainClass;
        classPath.add(folder.resolve("classes"));
        classPath.addAll(List.of(jars));
    }

    /** A file or folder among the test resources, such as {@code cases/c-strings}. */
    public static Path resource(String name) throws IOException {
        try {
            return Path.of(Objects.requireNonNull(TestProgram.class.getResource("/" + name), name)
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }

    public final Path folder() {
        return folder;
    }

    public final String mainClass() {
        return mainClass;
    }

    /** The compiled classes, which a test may change or add to. */
    public final Path classes() {
        return classPath.get(0);
    }

    /** The classes, and then the jars. */
    public final List<Path> classPath() {
        return List.copyOf(classPath);
    }

    /** Writes a file below the program's folder. */
    public final Path write(String name, byte[] bytes) {
        try {
            Path file = folder.resolve(name);
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            return Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Compiles against the classes that are already there, which the new ones may replace. */
    public final void javac(Object... optionsAndSources) {
        Run.tool("javac", javacOptions(), optionsAndSources).succeeded();
    }

    /** The same for a release of Java. A JDK that has it compiles the program, and runs it from then on. */
    public final void javacFor(int release, List<Path> sources) throws IOException {
        if (release <= Runtime.version().feature()) {
            javac("--release", release, sources);
        } else {
            jdk = Tools.jdk(release);
            Run.of(jdk.resolve("bin/javac"), javacOptions(), "--release", release, sources)
                    .succeeded();
        }
    }

    /** The JDK that compiled it, and that runs it. */
    public final Path jdk() {
        return jdk;
    }

    protected final void runOn(Path other) {
        jdk = other;
    }

    public final Run onHotSpot(String... arguments) {
        return onHotSpot(Map.of(), arguments);
    }

    public final Run onHotSpot(Map<String, String> environment, String... arguments) {
        return Run.of(
                environment, jdk.resolve("bin/java"), Tools.SHORT_RUN, "-cp", joinedClassPath(), mainClass, arguments);
    }

    /** Shows the lines that differ, rather than both texts. */
    public static void assertSameLines(String actual, String expected) {
        List<String> actualLines = actual.lines().toList();
        List<String> expectedLines = expected.lines().toList();
        List<String> differences = new ArrayList<>();
        int shared = Math.min(actualLines.size(), expectedLines.size());
        for (int i = 0; i < shared && differences.size() < DIFFERENCES_SHOWN; i++) {
            if (!actualLines.get(i).equals(expectedLines.get(i))) {
                differences.add(
                        "\nline " + (i + 1) + ": " + actualLines.get(i) + "\nexpected: " + expectedLines.get(i));
            }
        }
        assertThat(expectedLines).isNotEmpty();
        assertThat(differences).isEmpty();
        assertThat(actual).isEqualTo(expected);
    }

    private List<Object> javacOptions() {
        return List.of("-g", "-proc:none", "-encoding", "UTF-8", "-nowarn", "-cp", joinedClassPath(), "-d", classes());
    }

    private String joinedClassPath() {
        return classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }
}
