package dev.winnow.cull.output;

import dev.winnow.cull.input.ClassFile;
import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.Inputs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.TreeSet;
import java.util.jar.Attributes;
import java.util.jar.Attributes.Name;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/** The output's manifest: the first input's, with what the packages of the others need from theirs. */
final class MergedManifest {
    /** What {@link Package} reports. Libraries read their own version there. */
    private static final List<Name> PACKAGE_ATTRIBUTES = List.of(
            Name.IMPLEMENTATION_TITLE,
            Name.IMPLEMENTATION_VERSION,
            Name.IMPLEMENTATION_VENDOR,
            Name.SPECIFICATION_TITLE,
            Name.SPECIFICATION_VERSION,
            Name.SPECIFICATION_VENDOR);

    private MergedManifest() {}

    /** @param mainClass an internal name; null leaves the first input's {@code Main-Class} as it is */
    static OutputEntry of(Inputs inputs, Survivors survivors, @Nullable String mainClass, boolean multiRelease) {
        List<Path> paths = inputs.paths();
        Manifest manifest = inputs.manifest(paths.get(0));
        dropDigests(manifest);
        Attributes main = manifest.getMainAttributes();
        main.putIfAbsent(Name.MANIFEST_VERSION, "1.0");
        if (mainClass != null) {
            main.put(Name.MAIN_CLASS, mainClass.replace('/', '.'));
        }
        if (multiRelease) {
            main.put(Name.MULTI_RELEASE, "true");
        }
        dropMergedJars(main, paths);
        describePackages(manifest, inputs, survivors);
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

    /** The JVM would otherwise find the removed classes, and second copies of the resources, in the original jars. */
    private static void dropMergedJars(Attributes main, List<Path> paths) {
        String classPath = main.getValue(Name.CLASS_PATH);
        if (classPath == null) {
            return;
        }
        Set<Path> merged = new HashSet<>();
        for (Path path : paths) {
            merged.add(path.toAbsolutePath().normalize());
        }
        StringJoiner rest = new StringJoiner(" ");
        for (StringTokenizer urls = new StringTokenizer(classPath); urls.hasMoreTokens(); ) {
            String url = urls.nextToken();
            if (!isAmong(merged, paths.get(0).toUri(), url)) {
                rest.add(url);
            }
        }
        if (rest.length() == 0) {
            main.remove(Name.CLASS_PATH);
        } else {
            main.put(Name.CLASS_PATH, rest.toString());
        }
    }

    private static boolean isAmong(Set<Path> paths, URI base, String url) {
        try {
            return paths.contains(Path.of(base.resolve(url)).normalize());
        } catch (IllegalArgumentException | FileSystemNotFoundException e) {
            return false;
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
