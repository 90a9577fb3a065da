package dev.winnow.cull.output;

import dev.winnow.cull.input.ClassFile;
import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.input.ManifestClassPath;
import dev.winnow.cull.input.Resource;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.jar.Attributes;
import java.util.jar.Attributes.Name;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/** The output's manifest: the first input's, with what the packages of the others need from theirs. */
final class MergedManifest {
    /** What {@link Package} reports. Dependencies read their own version there. */
    private static final List<Name> PACKAGE_ATTRIBUTES = List.of(
            Name.IMPLEMENTATION_TITLE,
            Name.IMPLEMENTATION_VERSION,
            Name.IMPLEMENTATION_VENDOR,
            Name.SPECIFICATION_TITLE,
            Name.SPECIFICATION_VERSION,
            Name.SPECIFICATION_VENDOR);

    private MergedManifest() {}

    /**
     * @param mainClass an internal name; null leaves the first input's {@code Main-Class} as it is
     * @return null if the first input is a jar without one, and there is nothing to say
     */
    static @Nullable OutputEntry of(
            Inputs inputs, Survivors survivors, @Nullable String mainClass, boolean multiRelease) {
        List<Path> paths = inputs.paths();
        Manifest manifest = inputs.manifest(paths.get(0));
        dropDigests(manifest);
        Attributes main = manifest.getMainAttributes();
        if (mainClass != null) {
            main.put(Name.MAIN_CLASS, mainClass.replace('/', '.'));
        }
        if (multiRelease) {
            main.put(Name.MULTI_RELEASE, "true");
        }
        mergeClassPaths(main, inputs);
        describePackages(manifest, inputs, survivors);
        if (manifest.equals(inputs.manifest(paths.get(0))) && Files.isRegularFile(paths.get(0))) {
            for (Resource resource : inputs.resources()) {
                if (resource.name().equalsIgnoreCase(EntryNames.MANIFEST)
                        && resource.input().equals(paths.get(0))) {
                    return OutputEntry.of(EntryNames.MANIFEST, resource);
                }
            }
            if (main.isEmpty()) {
                return null;
            }
        }
        main.putIfAbsent(Name.MANIFEST_VERSION, "1.0");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            manifest.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new OutputEntry.Ready(EntryNames.MANIFEST, bytes.toByteArray());
    }

    private static void dropDigests(Manifest manifest) {
        for (Map.Entry<String, Attributes> section :
                new ArrayList<>(manifest.getEntries().entrySet())) {
            Attributes rest = new Attributes();
            for (Map.Entry<Object, Object> attribute : section.getValue().entrySet()) {
                if (!attribute.getKey().toString().toUpperCase(Locale.ROOT).endsWith("-DIGEST")) {
                    rest.put(attribute.getKey(), attribute.getValue());
                }
            }
            if (rest.isEmpty()) {
                manifest.getEntries().remove(section.getKey());
            } else {
                manifest.getEntries().put(section.getKey(), rest);
            }
        }
    }

    /**
     * The first input's entries stay as written, and the other jars' are written from its folder. The inputs
     * themselves go: the JVM would find the removed classes, and second copies of the resources, in them.
     */
    private static void mergeClassPaths(Attributes main, Inputs inputs) {
        Path first = inputs.paths().get(0);
        Set<Path> listed = ManifestClassPath.realPaths(inputs.paths());
        StringJoiner urls = new StringJoiner(" ");
        for (Path input : inputs.paths()) {
            for (String url : ManifestClassPath.urls(inputs.manifest(input))) {
                Path file = ManifestClassPath.find(input, url);
                boolean isNew = file == null || listed.add(file);
                if (isNew && input.equals(first)) {
                    urls.add(url);
                } else if (isNew && file != null && Files.isRegularFile(input)) {
                    urls.add(ManifestClassPath.urlOf(file, first));
                }
            }
        }
        if (urls.length() == 0) {
            main.remove(Name.CLASS_PATH);
        } else {
            main.put(Name.CLASS_PATH, urls.toString());
        }
    }

    private static void describePackages(Manifest merged, Inputs inputs, Survivors survivors) {
        List<Path> paths = inputs.paths();
        Map<Path, Set<String>> packagesByInput = new HashMap<>();
        for (Path path : paths) {
            packagesByInput.put(path, new TreeSet<>());
        }
        for (ClassFile file : survivors.files()) {
            String name = EntryNames.unversioned(file.entry());
            packagesByInput.getOrDefault(file.input(), Set.of()).add(name.substring(0, name.lastIndexOf('/') + 1));
        }
        Set<String> described = new HashSet<>(packagesByInput.getOrDefault(paths.get(0), Set.of()));
        described.add("");
        for (Path path : paths.subList(1, paths.size())) {
            Manifest own = inputs.manifest(path);
            for (String folder : packagesByInput.getOrDefault(path, Set.of())) {
                Attributes section = packageAttributes(own, folder);
                if (described.add(folder) && !section.isEmpty()) {
                    merged.getEntries().put(folder, section);
                }
            }
        }
    }

    private static Attributes packageAttributes(Manifest manifest, String folder) {
        Attributes section = manifest.getEntries().getOrDefault(folder, new Attributes());
        Attributes attributes = new Attributes();
        for (Name name : PACKAGE_ATTRIBUTES) {
            Object value =
                    section.getOrDefault(name, manifest.getMainAttributes().get(name));
            if (value != null) {
                attributes.put(name, value);
            }
        }
        return attributes;
    }
}
