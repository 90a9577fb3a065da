package dev.winnow.cull.input;

import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.work.Parallel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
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
 * inputs hold is listed once for each. The files of {@link NestedParts} are listed by the names that the program knows.
 */
public final class Inputs {
    /** The output has an entry for each folder above a file, so a name costs the square of its depth. */
    private static final int MAX_DEPTH = 256;

    /** An input, whose place is empty, or a part nested in one. */
    private record Part(Container container, Manifest manifest, Container outer, String place) {
        boolean passes(EntryFilter filter, String name) {
            return filter.accepts(outer.path(), place.isEmpty() ? name : place.endsWith("/") ? place + name : place);
        }

        /** A manifest that the filter leaves out says nothing, except whether its jar's versioned classes count. */
        Part under(EntryFilter filter) {
            if (passes(filter, EntryNames.MANIFEST)) {
                return this;
            }
            Manifest bare = new Manifest();
            if (Container.isMultiRelease(manifest)) {
                bare.getMainAttributes().putValue("Multi-Release", "true");
            }
            return new Part(container, bare, outer, place);
        }
    }

    private final Map<Path, Part> parts;
    private final List<ClassFile> classes;
    private final List<Resource> resources;

    private Inputs(Map<Path, Part> parts, List<ClassFile> classes, List<Resource> resources) {
        this.parts = parts;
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
        return read(paths, filter, null);
    }

    /** The same, where some files count as resources whatever their ending, and nothing nested is opened. */
    public static Inputs read(List<Path> paths, Predicate<String> isData) {
        return read(paths, EntryFilter.ALL, isData);
    }

    private static Inputs read(List<Path> paths, EntryFilter filter, @Nullable Predicate<String> isData) {
        Map<Path, Part> parts = new LinkedHashMap<>();
        List<UnreadClass> unread = new ArrayList<>();
        List<Resource> resources = new ArrayList<>();
        for (Path path : ClassPath.expand(paths)) {
            for (Map.Entry<Part, List<String>> listing : list(Container.open(path), filter, isData == null)) {
                Container container = listing.getKey().container();
                parts.put(container.path(), listing.getKey().under(filter));
                boolean multiRelease = Container.isMultiRelease(listing.getKey().manifest());
                for (String name : listing.getValue()) {
                    int release = multiRelease ? EntryNames.release(name) : 0;
                    if (isClass(name, release) && (isData == null || !isData.test(name))) {
                        unread.add(new UnreadClass(container, name, release));
                    } else {
                        resources.add(new Resource(container, name));
                    }
                }
            }
        }
        ClassFile[] classes = new ClassFile[unread.size()];
        Parallel.forEach(classes.length, i -> classes[i] = unread.get(i).read());
        return new Inputs(parts, List.of(classes), List.copyOf(resources));
    }

    /** The input and then its nested parts, each with the names of its own files. */
    private static List<Map.Entry<Part, List<String>>> list(Container input, EntryFilter filter, boolean opensNested) {
        Manifest manifest = input.manifest();
        List<String> names = names(input, input, "", filter);
        List<Map.Entry<Part, List<String>>> listings = new ArrayList<>();
        listings.add(Map.entry(new Part(input, manifest, input, ""), names));
        for (String place : opensNested ? NestedParts.places(names) : Set.<String>of()) {
            Container nested = NestedParts.open(input, place);
            boolean isFolder = place.endsWith("/");
            listings.add(Map.entry(
                    new Part(nested, isFolder ? manifest : nested.manifest(), input, place),
                    names(nested, input, isFolder ? place : "", filter)));
        }
        if (listings.size() > 1) {
            names.removeIf(name -> !NestedParts.placeOf(name).isEmpty());
        }
        return listings;
    }

    private static List<String> names(Container container, Container input, String prefix, EntryFilter filter) {
        List<String> names = new ArrayList<>();
        for (String name : container.names()) {
            if (container instanceof Archive) {
                checkEntryName(container.path(), name);
            }
            if (filter.accepts(input.path(), prefix.concat(name))) {
                names.add(name);
            }
        }
        return names;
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

    /** The files that the filter accepts, and the inputs that have any. A nested jar passes or fails as a whole. */
    public Inputs only(EntryFilter filter) {
        Inputs some = new Inputs(new LinkedHashMap<>(parts), new ArrayList<>(classes), new ArrayList<>(resources));
        some.classes.removeIf(file -> !part(file.input()).passes(filter, file.entry()));
        some.resources.removeIf(file -> !part(file.input()).passes(filter, file.name()));
        Set<Path> used = new HashSet<>();
        some.classes.forEach(file -> used.add(file.input()));
        some.resources.forEach(file -> used.add(file.input()));
        List.copyOf(used).forEach(input -> used.add(part(input).outer().path()));
        some.parts.keySet().retainAll(used);
        some.parts.replaceAll((input, part) -> part.under(filter));
        return some;
    }

    /**
     * The parts as inputs of their own, by their places, such as {@code WEB-INF/classes/}. What is not nested comes
     * first, at the empty place.
     */
    public Map<String, Inputs> byPlace() {
        Map<String, Inputs> byPlace = new LinkedHashMap<>();
        if (nestingInputs().isEmpty()) {
            byPlace.put("", this);
            return byPlace;
        }
        Map<Path, Inputs> byInput = new HashMap<>();
        parts.forEach((input, part) -> {
            byPlace.putIfAbsent(part.place(), new Inputs(new LinkedHashMap<>(), new ArrayList<>(), new ArrayList<>()));
            byInput.put(input, byPlace.get(part.place()));
            Objects.requireNonNull(byInput.get(input)).parts.put(input, part);
        });
        classes.forEach(file ->
                Objects.requireNonNull(byInput.get(file.input())).classes.add(file));
        resources.forEach(file ->
                Objects.requireNonNull(byInput.get(file.input())).resources.add(file));
        return byPlace;
    }

    /** Those that have parts nested in them. */
    public Set<Path> nestingInputs() {
        Set<Path> nesting = new HashSet<>();
        for (Part part : parts.values()) {
            if (!part.place().isEmpty()) {
                nesting.add(part.outer().path());
            }
        }
        return nesting;
    }

    public boolean hasWar() {
        return parts.values().stream().anyMatch(part -> part.place().startsWith("WEB-INF/"));
    }

    /** The {@code input} of the files that are nested at that place in one of {@link #paths}. */
    public Path nestedIn(Path input, String place) {
        return NestedParts.path(part(input).outer(), place);
    }

    /** These inputs with only the given ones of their resources. */
    public Inputs withResources(List<Resource> kept) {
        return new Inputs(parts, classes, List.copyOf(kept));
    }

    /** The folders and jars, with class paths expanded, and without what is nested in them. */
    public List<Path> paths() {
        List<Path> paths = new ArrayList<>();
        for (Part part : parts.values()) {
            if (part.outer() == part.container()
                    || !parts.containsKey(part.outer().path())) {
                paths.add(part.container().path());
            }
        }
        return paths;
    }

    public List<ClassFile> classes() {
        return classes;
    }

    /** All other files, {@code module-info.class} and manifests among them. */
    public List<Resource> resources() {
        return resources;
    }

    /** The same file, to be copied as it is stored. */
    public Resource asResource(ClassFile file) {
        return new Resource(part(file.input()).container(), file.entry());
    }

    /** Whether the files with that {@code input} are among these. */
    public boolean holds(Path input) {
        return parts.containsKey(input);
    }

    /** For a nested jar from {@link #byPlace}, how the outer jar stores it; null if it lies in a folder. */
    public @Nullable Packing packingInOuter() {
        Part part = part(paths().get(0));
        return new Resource(part.outer(), part.place()).packing();
    }

    /** Whether a class loader would find the folder, whose name ends in a slash. A jar need not list its folders. */
    public boolean hasFolder(String name) {
        for (Part part : parts.values()) {
            if (part.container().hasFolder(name)) {
                return true;
            }
        }
        return false;
    }

    /** The shell script in front of the first input, if that is a jar which runs as a command; else empty. */
    public byte[] script() {
        return part(paths().get(0)).container() instanceof Archive jar ? jar.script() : new byte[0];
    }

    /** The size of each of {@link #paths}, in which a jar counts packed or unpacked. */
    public Map<Path, Long> bytes(boolean packed) {
        Map<Path, Long> bytes = new HashMap<>();
        for (Path path : paths()) {
            bytes.put(path, part(path).container().bytes(packed));
        }
        return bytes;
    }

    /** A copy of the manifest of a file's {@code input}; an empty one if it has none. */
    public Manifest manifest(Path input) {
        return new Manifest(part(input).manifest());
    }

    public boolean isMultiRelease(Path input) {
        return Container.isMultiRelease(part(input).manifest());
    }

    /** The first jar's {@code Main-Class}, spelled as in its manifest. */
    public @Nullable String mainClass() {
        for (Path path : paths()) {
            if (part(path).container() instanceof Archive) {
                String name = part(path).manifest().getMainAttributes().getValue("Main-Class");
                return name == null || name.isBlank() ? null : name.strip();
            }
        }
        return null;
    }

    private Part part(Path input) {
        return Objects.requireNonNull(parts.get(input));
    }

    private record UnreadClass(Container container, String name, int release) {
        ClassFile read() {
            return new ClassFile(container.path(), name, release, container.read(name));
        }
    }
}
