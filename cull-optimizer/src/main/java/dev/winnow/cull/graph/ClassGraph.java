package dev.winnow.cull.graph;

import dev.winnow.cull.graph.ClassInfo.Origin;
import dev.winnow.cull.input.ClassFile;
import dev.winnow.cull.input.ClassSource;
import dev.winnow.cull.input.EntryFilter;
import dev.winnow.cull.input.Libraries;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.work.Parallel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Every class by name: the inputs, where the first definition wins, and then the library. Thread-safe. */
public final class ClassGraph {
    public static final String OBJECT = "java/lang/Object";

    private static final int SUSPICIOUSLY_DEEP = 200;

    private final Platform platform;

    /** What the platform's class library is made from, if it has one. */
    private final @Nullable ClassSource jdk;

    private final Linker linker = new Linker();
    private final Map<String, ClassInfo> inputs;
    private final List<ClassInfo> sortedInputs;
    private final List<ClassInfo> misplaced = new ArrayList<>();
    private final Set<String> hiddenEntries = new HashSet<>();
    private final List<ClassSource> libraries = new ArrayList<>();
    private final Map<String, Optional<ClassInfo>> loaded = new ConcurrentHashMap<>();
    private final AtomicInteger classCount = new AtomicInteger();
    private boolean linksAll;

    /** @throws dev.winnow.cull.message.BadInputException if a class file or a library cannot be read */
    public ClassGraph(List<ClassFile> files, List<Path> libraryPaths, Platform platform) {
        this(files, libraryPaths, EntryFilter.ALL, platform);
    }

    /** @param libraryFilter which files of the libraries count */
    public ClassGraph(List<ClassFile> given, List<Path> libraryPaths, EntryFilter libraryFilter, Platform platform) {
        this.platform = platform;
        List<Path> jdks = libraryPaths.stream().filter(Libraries::isJdk).toList();
        jdk = platform.isAheadOfTime() ? Libraries.of(jdks, libraryFilter) : null;
        List<ClassFile> files = jdk == null ? given : withoutHidden(given, jdk, platform);
        inputs = new HashMap<>(files.size() * 2);
        ClassData[] parsed = new ClassData[files.size()];
        Parallel.forEach(parsed.length, i -> parsed[i] = parse(files.get(i).bytes(), files.get(i)::location));
        List<ClassInfo> defined = new ArrayList<>(parsed.length);
        // The JVM finds a class by its path, so a stray copy elsewhere counts only if there is no other.
        Set<Path> classPathRoots = new HashSet<>();
        for (int i = 0; i < parsed.length; i++) {
            if (isInPlace(files.get(i), parsed[i])) {
                define(files.get(i), parsed[i], defined);
                classPathRoots.add(files.get(i).input());
            }
        }
        for (int i = 0; i < parsed.length; i++) {
            if (!inputs.containsKey(parsed[i].name())
                    && files.get(i).release() == 0
                    && (jdk == null || jdk.find(parsed[i].name()) == null)) {
                define(files.get(i), parsed[i], defined);
                if (classPathRoots.contains(files.get(i).input())) {
                    misplaced.add(defined.get(defined.size() - 1));
                }
            }
        }
        for (int i = 0; i < parsed.length && !platform.isAheadOfTime(); i++) {
            if (files.get(i).release() != 0) {
                defineRelease(files.get(i), parsed[i], defined);
            }
        }
        Collections.sort(defined);
        sortedInputs = Collections.unmodifiableList(defined);

        boolean wholeWorld = inputs.containsKey(OBJECT);
        if (!wholeWorld && !platform.isAheadOfTime()) {
            libraries.add(Libraries.of(libraryPaths, libraryFilter));
        } else {
            List<Path> others = new ArrayList<>(libraryPaths);
            others.removeAll(jdk == null ? List.of() : jdks);
            if (!others.isEmpty()) {
                libraries.add(Libraries.only(others, libraryFilter));
            }
        }
    }

    /** As on a JVM, the library's class hides an input of its name. In {@code java.*} it hides the nested ones too. */
    private List<ClassFile> withoutHidden(List<ClassFile> files, ClassSource jdk, Platform platform) {
        List<ClassFile> visible = new ArrayList<>(files.size());
        for (ClassFile file : files) {
            String name = file.entry().substring(0, file.entry().length() - ".class".length());
            boolean isJava = name.startsWith("java/");
            String outermost = isJava && name.indexOf('$') > 0 ? name.substring(0, name.indexOf('$')) : name;
            if (jdk.find(outermost) == null && !(isJava && platform.classFile(outermost, jdk) != null)) {
                visible.add(file);
            } else {
                hiddenEntries.add(file.entry());
            }
        }
        return visible;
    }

    /** The paths of the inputs' class files in whose place the platform has its own. */
    public Set<String> hiddenEntries() {
        return Collections.unmodifiableSet(hiddenEntries);
    }

    /** What runs in the place of the file: its own class, repaired. */
    private ClassData parse(byte[] bytes, Supplier<String> location) {
        ClassData data = new ClassData(bytes, location);
        try {
            byte[] running = platform.repair(data.name(), bytes);
            return Arrays.equals(running, bytes) ? data : new ClassData(running, location, data);
        } catch (RuntimeException e) {
            throw data.blame(e);
        }
    }

    private static boolean isInPlace(ClassFile file, ClassData data) {
        return file.entry().length() == data.name().length() + ".class".length()
                && file.entry().startsWith(data.name());
    }

    private void define(ClassFile file, ClassData data, List<ClassInfo> defined) {
        ClassInfo type = new ClassInfo(this, classCount.getAndIncrement(), Origin.INPUT, data, file);
        if (inputs.putIfAbsent(data.name(), type) == null) {
            defined.add(type);
        }
    }

    private void defineRelease(ClassFile file, ClassData data, List<ClassInfo> defined) {
        ClassInfo base = inputs.get(data.name());
        if (base == null) {
            define(file, data, defined);
        } else if (base.files().get(0).input().equals(file.input())) {
            base.addRelease(data, file);
        }
    }

    public Platform platform() {
        return platform;
    }

    public Linker linker() {
        return linker;
    }

    /** Sorted by name. */
    public List<ClassInfo> inputClasses() {
        return sortedInputs;
    }

    /** The inputs whose paths do not match their names, in a folder or jar where those of others do. */
    public List<ClassInfo> misplacedClasses() {
        return Collections.unmodifiableList(misplaced);
    }

    /** Whether all code that can run is in the graph, the class library's too. */
    public boolean isClosedWorld() {
        return platform.isAheadOfTime() || inputs.containsKey(OBJECT);
    }

    /** Which library the inputs were resolved against; empty if they are the whole world. */
    public String libraryDescription() {
        List<String> descriptions = new ArrayList<>();
        for (ClassSource library : libraries) {
            descriptions.add(library.description());
        }
        if (jdk != null) {
            descriptions.add(jdk.description());
        }
        return String.join(", ", descriptions);
    }

    /** The opaque classes that may have been compiled against the inputs. */
    public List<Resource> thirdPartyClasses() {
        List<Resource> classes = new ArrayList<>();
        for (int i = 0; i < libraries.size() && !platform.isAheadOfTime(); i++) {
            classes.addAll(libraries.get(i).thirdPartyClasses());
        }
        return classes;
    }

    /** What the class library of a platform that is compiled ahead of time is made from. */
    public ClassSource jdk() {
        return Objects.requireNonNull(jdk);
    }

    /** The sorted names of the classes of the platform's library, in the packages that pass. */
    public List<String> platformClassNames(Predicate<String> packages) {
        return jdk == null ? List.of() : jdk.classNames(packages);
    }

    public @Nullable ClassInfo find(String name) {
        ClassInfo input = inputs.get(name);
        return input != null ? input : findOutsideInputs(name);
    }

    /** As {@link #find}, but never an opaque class, and so without searching the JDK. */
    public @Nullable ClassInfo findInProgram(String name) {
        return platform.isAheadOfTime() ? find(name) : inputs.get(name);
    }

    /** The library's class of this name, even if an input hides it here: the JVM prefers the JDK's own. */
    public @Nullable ClassInfo findOutsideInputs(String name) {
        Optional<ClassInfo> known = loaded.get(name);
        return (known != null ? known : load(name)).orElse(null);
    }

    private synchronized Optional<ClassInfo> load(String name) {
        Optional<ClassInfo> known = loaded.get(name);
        if (known == null) {
            byte[] own = jdk == null ? null : platform.classFile(name, jdk);
            ClassData data = own != null ? new ClassData(own, () -> "winnow's " + name + ".class") : read(name);
            Origin origin = own != null ? Origin.PLATFORM : Origin.LIBRARY;
            known = data != null && data.name().equals(name)
                    ? Optional.of(new ClassInfo(this, classCount.getAndIncrement(), origin, data, null))
                    : Optional.empty();
            loaded.put(name, known);
        }
        return known;
    }

    private @Nullable ClassData read(String name) {
        for (ClassSource library : libraries) {
            byte[] bytes = library.find(name);
            if (bytes != null) {
                return parse(bytes, () -> "the library's " + name + ".class");
            }
        }
        return null;
    }

    /** Reads a class that lowering made. Its supertypes are the graph's, but the graph does not get it. */
    public ClassInfo readSynthetic(byte[] bytes, Supplier<String> madeFor) {
        return new ClassInfo(this, classCount.getAndIncrement(), Origin.SYNTHETIC, new ClassData(bytes, madeFor), null);
    }

    synchronized void link(ClassInfo type) {
        if (!type.isLinked()) {
            Hierarchy.link(this, type);
        }
        if (!linksAll && type.supertypes().size() > SUSPICIOUSLY_DEEP) {
            // If any class is past the limit, the refusal comes now and not after the work on its supertypes.
            linksAll = true;
            for (ClassInfo input : sortedInputs) {
                link(input);
            }
        }
    }
}
