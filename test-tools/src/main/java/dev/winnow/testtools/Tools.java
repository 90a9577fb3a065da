package dev.winnow.testtools;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds what tests need installed. Without it a test is skipped, or fails under {@code -Dwinnow.requireTools=true}. */
public final class Tools {
    /** Options for a JVM that ends before an optimising compiler would repay its time. */
    static final List<String> SHORT_RUN = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    private static final Pattern VERSION = Pattern.compile("JAVA_VERSION=\"(\\d+)");

    private Tools() {}

    public static Path program(String name) {
        for (String folder : variable("PATH").split(File.pathSeparator)) {
            if (Files.isExecutable(Path.of(folder, name))) {
                return Path.of(folder, name).toAbsolutePath();
            }
        }
        return missing(name + " on PATH");
    }

    /** The one that runs the tests. */
    public static Path java() {
        return Path.of(System.getProperty("java.home"), "bin", "java");
    }

    /** The home of a JDK of at least that release: the running one if it will do. */
    public static Path jdk(int release) throws IOException {
        List<Path> homes =
                new ArrayList<>(List.of(Path.of(System.getProperty("java.home")), Path.of(variable("JAVA25_HOME"))));
        File[] installed = new File("/usr/lib/jvm").listFiles();
        for (File home : installed == null ? new File[0] : installed) {
            homes.add(home.toPath());
        }
        for (Path home : homes) {
            if (isJdk(home) && Files.exists(home.resolve("release"))) {
                Matcher version = VERSION.matcher(Files.readString(home.resolve("release")));
                if (version.find() && Integer.parseInt(version.group(1)) >= release) {
                    return home;
                }
            }
        }
        return missing("a JDK " + release + " in JAVA25_HOME or under /usr/lib/jvm");
    }

    public static Path java8Home() {
        Path home = Path.of(variable("JAVA8_HOME"));
        return isJdk(home) ? home : missing("a JDK 8 in JAVA8_HOME");
    }

    /** A file that the phase {@code package} makes, by its path from the top of the project. */
    public static Path packaged(String file) {
        Path path = Path.of("").toAbsolutePath().resolveSibling(file);
        return Files.exists(path) ? path : missing(file + ", which mvn verify builds");
    }

    public static void require(boolean present, String what) {
        if (!present) {
            missing(what);
        }
    }

    private static boolean isJdk(Path home) {
        return Files.exists(home.resolve("bin/javac"));
    }

    private static String variable(String name) {
        return System.getenv().getOrDefault(name, "");
    }

    private static Path missing(String what) {
        if (Boolean.getBoolean("winnow.requireTools")) {
            return fail("this test needs " + what);
        }
        // Maven counts the tests that are skipped, but does not say why.
        System.err.println("Skipping a test that needs " + what);
        return abort("this test needs " + what);
    }
}
