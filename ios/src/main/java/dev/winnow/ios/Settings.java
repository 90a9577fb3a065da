package dev.winnow.ios;

import dev.winnow.cull.input.FileFailures;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.message.Suggestions;
import dev.winnow.cull.report.Tolerance;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What the app's {@code winnow.properties} and {@code winnow.pro} ask for, since a build cannot change the translator's
 * command line. They name files to read and write, so they come from the project's own folders and never from the
 * inputs, where the build plugin has mixed the app's resources with those of every library.
 */
public final class Settings {
    static final String FILE = "winnow.properties";

    private static final String RULES_FILE = "winnow.pro";
    /** The plugin builds again when a file below one of these changes. What lies right in them is no resource. */
    private static final List<String> WATCHED_FOLDERS = List.of("ios/src", "common/src");
    /** Where a Codename One project keeps its other settings. */
    private static final String SHARED_MODULE = "common";

    private static final List<String> KEYS =
            List.of("rules", "report", "baseline", "tolerance", "cull", "castChecks", "debug", "locales", "charsets");

    private final Path file;
    private final boolean isForWatch;
    private final Map<String, String> values = new TreeMap<>();
    private final List<Path> rules = new ArrayList<>();
    private final boolean cull;
    private final boolean castChecks;
    private final boolean debug;

    /** @param output the build's work folder, which lies somewhere below the project */
    Settings(Path output) {
        isForWatch = BuilderOptions.isWatchRun(output);
        List<Path> files = inProject(output, FILE);
        if (files.size() > 1) {
            throw new BadInputException(files.get(0) + " and " + files.get(1) + " both hold settings; keep one");
        }
        file = files.isEmpty() ? Path.of(FILE) : files.get(0);
        if (!files.isEmpty()) {
            load();
        }
        rules.addAll(inProject(output, RULES_FILE));
        for (String name : IosCall.split(value("rules"))) {
            rules.add(file.resolveSibling(name));
        }
        checkTolerance();
        cull = isOn("cull");
        castChecks = isOn("castChecks");
        debug = !value("debug").isEmpty() && isOn("debug");
    }

    /** The report and the baseline are the phone app's, so the watch app's run has neither. */
    public @Nullable Path report() {
        return isForWatch ? null : path("report");
    }

    public @Nullable Path baseline() {
        return isForWatch ? null : path("baseline");
    }

    public @Nullable String tolerance() {
        return isForWatch || value("tolerance").isEmpty() ? null : value("tolerance");
    }

    Path file() {
        return file;
    }

    List<Path> rules() {
        return rules;
    }

    /** The files of settings and rules whose changes the plugin does not notice. */
    List<Path> unwatchedFiles() {
        List<Path> files = new ArrayList<>(Files.exists(file) ? List.of(file) : List.of());
        files.addAll(rules);
        files.removeIf(Settings::isWatched);
        return files;
    }

    private static boolean isWatched(Path file) {
        for (Path folder = file.normalize().getParent(); folder != null; folder = folder.getParent()) {
            for (String watched : WATCHED_FOLDERS) {
                if (folder.endsWith(watched)) {
                    return true;
                }
            }
        }
        return false;
    }

    String locales() {
        return value("locales");
    }

    String charsets() {
        return value("charsets");
    }

    boolean cull() {
        return cull;
    }

    boolean debug() {
        return debug;
    }

    boolean castChecks() {
        return castChecks;
    }

    /** Looks in the current folder, and in the Maven projects above the output, since Maven may start anywhere. */
    private static List<Path> inProject(Path output, String name) {
        List<Path> candidates = new ArrayList<>(List.of(Path.of(name)));
        for (Path folder = output.toAbsolutePath().normalize().getParent();
                folder != null;
                folder = folder.getParent()) {
            if (Files.exists(folder.resolve("pom.xml"))) {
                candidates.add(folder.resolve(name));
                candidates.add(folder.resolve(SHARED_MODULE).resolve(name));
                for (String watched : WATCHED_FOLDERS) {
                    candidates.add(folder.resolve(watched).resolve(name));
                }
            }
        }
        Set<Path> found = new LinkedHashSet<>();
        for (Path candidate : candidates) {
            try {
                if (Files.exists(candidate)) {
                    found.add(candidate
                            .toAbsolutePath()
                            .resolveSibling(".")
                            .toRealPath()
                            .resolve(name));
                }
            } catch (IOException e) {
                throw FileFailures.cannotRead(candidate, e);
            }
        }
        return List.copyOf(found);
    }

    private void load() {
        // Properties itself would let a second "rules" line silently replace the first.
        Properties lines = new Properties() {
            @Override
            public synchronized @Nullable Object put(Object key, Object value) {
                add(key.toString(), value.toString());
                return null;
            }
        };
        try {
            String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
            lines.load(new StringReader(text.replace("\uFEFF", "")));
        } catch (IOException e) {
            throw FileFailures.cannotRead(file, e);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(file + ": a backslash and u need four hex digits; write paths with /", e);
        }
    }

    private void add(String key, String value) {
        if (key.indexOf('\0') >= 0) {
            throw new BadInputException(file + " is not UTF-8 text; save it as that");
        }
        if (!KEYS.contains(key)) {
            throw new BadInputException(file + ": unknown setting " + key + Suggestions.didYouMean(key, KEYS)
                    + "\n  the settings are " + String.join(", ", KEYS));
        }
        if (values.put(key, value.strip()) != null) {
            throw new BadInputException(file + ": " + key + " is set twice");
        }
    }

    private void checkTolerance() {
        String tolerance = tolerance();
        if (tolerance == null) {
            return;
        }
        if (baseline() == null) {
            throw new BadInputException(file + ": tolerance needs a baseline");
        }
        try {
            Tolerance.parse(tolerance);
        } catch (BadInputException e) {
            throw new BadInputException(file + ": " + e.getMessage(), e);
        }
    }

    private String value(String key) {
        return values.getOrDefault(key, "");
    }

    private @Nullable Path path(String key) {
        return value(key).isEmpty() ? null : file.resolveSibling(value(key));
    }

    private boolean isOn(String key) {
        String value = value(key);
        if (value.equalsIgnoreCase("false") || value.equalsIgnoreCase("off")) {
            return false;
        } else if (value.isEmpty() || value.equalsIgnoreCase("true") || value.equalsIgnoreCase("on")) {
            return true;
        }
        throw new BadInputException(file + ": " + key + " is '" + value + "', but must be true or false");
    }
}
