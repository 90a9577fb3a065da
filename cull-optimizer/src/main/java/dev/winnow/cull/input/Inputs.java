package dev.winnow.cull.input;

import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.work.Parallel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/**
 * Every file of a program's folders and jars, in class path order, and sorted within a folder. A name that several
 * inputs hold is listed once for each.
 */
public final class Inputs {
    /** The output has an entry for each folder above a file, so a name costs the square of its depth. */
    private static final int MAX_DEPTH = 256;

    private final Map<Path, Manifest> manifests;
    private final List<ClassFile> classes;
    private final List<Resource> resources;

    private Inputs(Map<Path, Manifest> manifests, List<ClassFile> classes, List<Resource> resources) {
        this.manifests = manifests;
        this.classes = classes;
        this.resources = resources;
    }

    /**
     * Reads the classes, and lists the other files.
     *
     * @param paths folders, jars, or class paths in {@link ClassPath}'s notation
     * @throws BadInputException if an input is missing, damaged or beyond the limits
     */
    public static Inputs read(List<Path> paths) {
        return read(paths, EntryFilter.ALL);
    }

    /** As {@link #read(List)}, for the files that the filter accepts. */
    public static Inputs read(List<Path> paths, EntryFilter filter) {
        return read(paths, filter, name -> false);
    }

    /** The same, where some files count as resources whatever their ending. */
    public static Inputs read(List<Path> paths, Predicate<String> isData) {
        return read(paths, EntryFilter.ALL, isData);
    }

    private static Inputs read(List<Path> paths, EntryFilter filter, Predicate<String> isData) {
        Map<Path, Manifest> manifests = new LinkedHashMap<>();
        List<UnreadClass> unread = new ArrayList<>();
        List<Resource> resources = new ArrayList<>();
        for (Path path : ClassPath.expand(paths)) {
            Container container = Container.open(path);
            Manifest manifest = container.manifest();
            manifests.put(path, filtered(manifest, path, filter));
            boolean multiRelease = Container.isMultiRelease(manifest);
            for (String name : container.names()) {
                if (container instanceof Archive) {
                    checkEntryName(path, name);
                }
                if (!filter.accepts(path, name)) {
                    continue;
                }
                int release = multiRelease ? EntryNames.release(name) : 0;
                if (isClass(name, release) && !isData.test(name)) {
                    unread.add(new UnreadClass(container, name, release));
                } else {
                    resources.add(new Resource(container, name));
                }
            }
        }
        ClassFile[] classes = new ClassFile[unread.size()];
        Parallel.forEach(classes.length, i -> classes[i] = unread.get(i).read());
        return new Inputs(manifests, List.of(classes), List.copyOf(resources));
    }

    private static void checkEntryName(Path jar, String name) {
        if (!EntryNames.staysInside(name)) {
            throw new BadInputException(jar + ": the entry " + name + " would escape the output folder");
        }
        if (name.length() > MAX_DEPTH && name.length() - name.replace("/", "").length() > MAX_DEPTH) {
            throw new BadInputException(jar + ": the entry " + name.substring(0, 40) + "... lies more than " + MAX_DEPTH
                    + " folders deep, which is the limit");
        }
    }

    /** The JVM loads a class from under {@code META-INF/versions} only for a multi-release jar. */
    static boolean isClass(String name, int release) {
        return name.endsWith(".class")
                && !name.equals("module-info.class")
                && !name.endsWith("/module-info.class")
                && (release != 0 || !name.startsWith(EntryNames.VERSIONS));
    }

    /** A manifest that the filter leaves out says nothing, except whether its jar's versioned classes count. */
    private static Manifest filtered(Manifest manifest, Path input, EntryFilter filter) {
        if (filter.accepts(input, EntryNames.MANIFEST)) {
            return manifest;
        }
        Manifest bare = new Manifest();
        if (Container.isMultiRelease(manifest)) {
            bare.getMainAttributes().putValue("Multi-Release", "true");
        }
        return bare;
    }

    /** The files that the filter accepts, and the inputs that have any. */
    public Inputs only(EntryFilter filter) {
        List<ClassFile> someClasses = new ArrayList<>(classes);
        someClasses.removeIf(file -> !filter.accepts(file.input(), file.entry()));
        List<Resource> someResources = new ArrayList<>(resources);
        someResources.removeIf(file -> !filter.accepts(file.input(), file.name()));
        Set<Path> used = new HashSet<>();
        someClasses.forEach(file -> used.add(file.input()));
        someResources.forEach(file -> used.add(file.input()));
        Map<Path, Manifest> someManifests = new LinkedHashMap<>(manifests);
        someManifests.keySet().retainAll(used);
        someManifests.replaceAll((input, manifest) -> filtered(manifest, input, filter));
        return new Inputs(someManifests, List.copyOf(someClasses), List.copyOf(someResources));
    }

    /** These inputs with only the given ones of their resources. */
    public Inputs withResources(List<Resource> kept) {
        return new Inputs(manifests, classes, List.copyOf(kept));
    }

    /** The folders and jars, with class paths expanded. */
    public List<Path> paths() {
        return List.copyOf(manifests.keySet());
    }

    public List<ClassFile> classes() {
        return classes;
    }

    /** All other files, {@code module-info.class} and manifests among them. */
    public List<Resource> resources() {
        return resources;
    }

    /** A copy of the manifest of one of {@link #paths()}; an empty one if it has none. */
    public Manifest manifest(Path input) {
        return new Manifest(Objects.requireNonNull(manifests.get(input)));
    }

    public boolean isMultiRelease(Path input) {
        return Container.isMultiRelease(Objects.requireNonNull(manifests.get(input)));
    }

    /** The first jar's {@code Main-Class}, spelled as in its manifest. */
    public @Nullable String mainClass() {
        for (Map.Entry<Path, Manifest> input : manifests.entrySet()) {
            if (Files.isRegularFile(input.getKey())) {
                String name = input.getValue().getMainAttributes().getValue("Main-Class");
                return name == null || name.isBlank() ? null : name.strip();
            }
        }
        return null;
    }

    private record UnreadClass(Container container, String name, int release) {
        ClassFile read() {
            return new ClassFile(container.path(), name, release, container.read(name));
        }
    }
}
