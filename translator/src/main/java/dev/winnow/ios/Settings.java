package dev.winnow.ios;

import dev.winnow.cull.InputException;
import dev.winnow.cull.explain.Suggestions;
import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.FileFailures;
import dev.winnow.cull.input.Resource;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What the app's {@code winnow.properties} asks for. It is a resource because a build cannot change the translator's
 * command line. A file that it names is looked for among the resources, and else in the current folder.
 */
public final class Settings {
    private static final String FILE = "winnow.properties";
    private static final String DEFAULT_RULES = "winnow.pro";
    private static final List<String> KEYS = List.of("rules", "report", "baseline", "tolerance", "cull", "castChecks");

    private final List<Resource> resources;
    private final Properties values = new Properties();
    private final Set<String> ownFiles = new HashSet<>(Set.of(FILE, DEFAULT_RULES));
    private final List<Path> rules = new ArrayList<>();
    private final @Nullable Path report;
    private final @Nullable Path baseline;
    private final boolean cull;
    private final boolean castChecks;

    Settings(List<Resource> resources) {
        this.resources = resources;
        load();
        Resource defaultRules = find(DEFAULT_RULES);
        if (defaultRules != null) {
            rules.add(pathOf(defaultRules));
        }
        for (String name : IosCall.split(value("rules"))) {
            rules.add(fileToRead(name));
        }
        baseline = value("baseline").isEmpty() ? null : fileToRead(value("baseline"));
        report = value("report").isEmpty() ? null : Path.of(value("report"));
        // A report that goes to the app's resources comes back as one in the next build.
        ownFiles.add(lastPart(value("report")));
        if (baseline == null && !value("tolerance").isEmpty()) {
            throw new InputException(FILE + ": tolerance needs a baseline");
        }
        cull = isOn("cull");
        castChecks = isOn("castChecks");
    }

    public @Nullable Path report() {
        return report;
    }

    public @Nullable Path baseline() {
        return baseline;
    }

    public @Nullable String tolerance() {
        return value("tolerance").isEmpty() ? null : value("tolerance");
    }

    List<Path> rules() {
        return rules;
    }

    boolean cull() {
        return cull;
    }

    boolean castChecks() {
        return castChecks;
    }

    /** The resources that are the app's, and not meant for winnow. */
    List<Resource> appResources() {
        List<Resource> kept = new ArrayList<>();
        for (Resource resource : resources) {
            if (!ownFiles.contains(lastPart(resource.name()))) {
                kept.add(resource);
            }
        }
        return kept;
    }

    private void load() {
        Resource file = find(FILE);
        if (file == null) {
            return;
        }
        try {
            values.load(new StringReader(new String(file.bytes(), StandardCharsets.UTF_8).replace("\uFEFF", "")));
        } catch (IOException e) {
            throw FileFailures.cannotRead(file.location(), e);
        } catch (IllegalArgumentException e) {
            throw new InputException(FILE + ": a backslash and u need four hex digits; write paths with /", e);
        }
        for (String key : new TreeSet<>(values.stringPropertyNames())) {
            if (!KEYS.contains(key)) {
                throw new InputException(FILE + ": unknown setting " + key + Suggestions.didYouMean(key, KEYS)
                        + "\n  the settings are " + String.join(", ", KEYS));
            }
        }
    }

    private String value(String key) {
        return values.getProperty(key, "").strip();
    }

    private boolean isOn(String key) {
        String value = value(key);
        if (value.equalsIgnoreCase("false") || value.equalsIgnoreCase("off")) {
            return false;
        } else if (value.isEmpty() || value.equalsIgnoreCase("true") || value.equalsIgnoreCase("on")) {
            return true;
        }
        throw new InputException(FILE + ": " + key + " is '" + value + "', but must be true or false");
    }

    private Path fileToRead(String name) {
        ownFiles.add(lastPart(name));
        Resource resource = find(name);
        return resource != null ? pathOf(resource) : Path.of(name);
    }

    /** The last resource of that name, in whichever folder, as with any file of the app. */
    private @Nullable Resource find(String name) {
        Resource found = null;
        String ending = "/" + name;
        for (Resource resource : resources) {
            if (resource.name().equals(name) || resource.name().endsWith(ending)) {
                found = resource;
            }
        }
        return found;
    }

    private static Path pathOf(Resource resource) {
        return EntryNames.resolve(resource.input(), resource.name());
    }

    private static String lastPart(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }
}
