package dev.winnow.endtoend;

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
    private static final Pattern VERSION = Pattern.compile("JAVA_VERSION=\"(\\d+)");

    private Tools() {}

    public static Path program(String name) {
        for (String folder : System.getenv("PATH").split(File.pathSeparator)) {
            if (Files.isExecutable(Path.of(folder, name))) {
                return Path.of(folder, name);
            }
        }
        return missing(name + " is not on the PATH");
    }

    /** The home of a JDK of at least that release: the running one if it will do. */
    static Path jdk(int release) throws IOException {
        List<Path> homes = new ArrayList<>(List.of(Path.of(System.getProperty("java.home"))));
        if (System.getenv("JAVA25_HOME") != null) {
            homes.add(Path.of(System.getenv("JAVA25_HOME")));
        }
        File[] installed = new File("/usr/lib/jvm").listFiles();
        for (File home : installed == null ? new File[0] : installed) {
            homes.add(home.toPath());
        }
        for (Path home : homes) {
            if (Files.exists(home.resolve("bin/javac")) && Files.exists(home.resolve("release"))) {
                Matcher version = VERSION.matcher(Files.readString(home.resolve("release")));
                if (version.find() && Integer.parseInt(version.group(1)) >= release) {
                    return home;
                }
            }
        }
        return missing("no JDK " + release + " is in JAVA25_HOME or under /usr/lib/jvm");
    }

    private static Path missing(String message) {
        return Boolean.getBoolean("winnow.requireTools") ? fail(message) : abort(message);
    }
}
