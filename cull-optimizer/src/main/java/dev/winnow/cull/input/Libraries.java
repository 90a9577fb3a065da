package dev.winnow.cull.input;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** The classes that a program runs with, and that are neither culled nor written. */
public final class Libraries {
    private static final String OBJECT = "java/lang/Object";

    private Libraries() {}

    /**
     * The given libraries, followed by the running JDK unless one of them has {@code java.lang.Object}.
     *
     * @param libraries jars, jmods, folders of classes or of jmods, JDK homes, or class paths
     */
    public static ClassSource of(List<Path> libraries, EntryFilter filter) {
        ClassSource named = only(libraries, filter);
        if (named.find(OBJECT) != null) {
            return named;
        }
        return libraries.isEmpty() ? JdkImage.usual() : new Chain(List.of(named, JdkImage.usual()), false);
    }

    /** The given libraries, without the running JDK. */
    public static ClassSource only(List<Path> libraries, EntryFilter filter) {
        return chain(libraries, filter, false);
    }

    /** Whether the path is a JDK's home, or its folder of jmods. */
    public static boolean isJdk(Path library) {
        return Stream.of(JdkImage.MODULES, "Contents/Home", "jre/lib/rt.jar", "lib/rt.jar", "java.base.jmod")
                .anyMatch(sign -> Files.exists(library.resolve(sign)));
    }

    private static ClassSource chain(List<Path> libraries, EntryFilter filter, boolean isJdk) {
        return new Chain(
                ClassPath.expand(libraries).stream()
                        .map(library -> open(library, filter))
                        .toList(),
                isJdk);
    }

    private static ClassSource open(Path library, EntryFilter filter) {
        if (Files.isRegularFile(library.resolve(JdkImage.MODULES))) {
            return JdkImage.at(library);
        }
        if (Files.isDirectory(library.resolve("Contents/Home"))) {
            return open(library.resolve("Contents/Home"), filter);
        }
        for (String jars : List.of("jre/lib", "lib")) {
            if (Files.isRegularFile(library.resolve(jars).resolve("rt.jar"))) {
                return chain(ClassPath.filesIn(library.resolve(jars), ".jar"), filter, true);
            }
        }
        if (Files.isRegularFile(library.resolve("java.base.jmod"))) {
            return chain(ClassPath.filesIn(library, ".jmod"), filter, true);
        }
        return new Library(Container.open(library), filter);
    }

    private record Chain(List<ClassSource> sources, boolean isJdk) implements ClassSource {
        @Override
        public byte @Nullable [] find(String internalName) {
            for (ClassSource source : sources) {
                byte[] bytes = source.find(internalName);
                if (bytes != null) {
                    return bytes;
                }
            }
            return null;
        }

        @Override
        public List<Resource> thirdPartyClasses() {
            List<Resource> classes = new ArrayList<>();
            for (int i = 0; i < sources.size() && !isJdk; i++) {
                classes.addAll(sources.get(i).thirdPartyClasses());
            }
            return classes;
        }

        @Override
        public List<String> classNames(Predicate<String> packages) {
            return sources.stream()
                    .flatMap(source -> source.classNames(packages).stream())
                    .sorted()
                    .toList();
        }

        @Override
        public byte @Nullable [] file(String path) {
            return first(source -> source.file(path));
        }

        @Override
        public @Nullable String moduleOf(String packageName) {
            return first(source -> source.moduleOf(packageName));
        }

        private <T> @Nullable T first(Function<ClassSource, @Nullable T> question) {
            return sources.stream()
                    .map(question)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }

        @Override
        public String description() {
            return sources.stream().map(ClassSource::description).collect(Collectors.joining(", "));
        }
    }

    private static final class Library implements ClassSource {
        private final Container container;
        private final EntryFilter filter;

        /** Where classes are looked for, in order: a multi-release jar's versions as this JVM would choose them. */
        private final List<String> roots = new ArrayList<>();

        Library(Container container, EntryFilter filter) {
            this.container = container;
            this.filter = filter;
            if (Container.isMultiRelease(container.manifest())) {
                TreeSet<Integer> releases = new TreeSet<>();
                for (String name : container.names()) {
                    releases.add(EntryNames.release(name));
                }
                for (int release : releases.subSet(0, false, Runtime.version().feature(), true)) {
                    roots.add(0, EntryNames.VERSIONS + release + "/");
                }
            }
            roots.add(container.path().toString().endsWith(".jmod") ? "classes/" : "");
        }

        @Override
        public byte @Nullable [] find(String internalName) {
            for (String root : roots) {
                String name = root + internalName + ".class";
                if (container.has(name) && filter.accepts(container.path(), internalName + ".class")) {
                    return container.read(name);
                }
            }
            return null;
        }

        @Override
        public List<Resource> thirdPartyClasses() {
            List<Resource> classes = new ArrayList<>();
            for (String name : find(OBJECT) == null ? container.names() : List.<String>of()) {
                if (Inputs.isClass(name, EntryNames.release(name))
                        && filter.accepts(container.path(), EntryNames.unversioned(name))) {
                    classes.add(new Resource(container, name));
                }
            }
            return classes;
        }

        @Override
        public List<String> classNames(Predicate<String> packages) {
            String root = roots.get(roots.size() - 1);
            return container.names().stream()
                    .filter(name -> name.startsWith(root) && name.endsWith(".class"))
                    .map(name -> name.substring(root.length(), name.length() - ".class".length()))
                    .filter(name -> packages.test(JdkImage.packageOf(name).replace('.', '/')))
                    .sorted()
                    .toList();
        }

        @Override
        public byte @Nullable [] file(String path) {
            String module = moduleName() + "/";
            String wanted = path.startsWith(module) ? "classes/" + path.substring(module.length()) : path;
            return container.names().stream()
                    .filter(name -> FilenameUtils.wildcardMatch(name, wanted))
                    .findFirst()
                    .map(container::read)
                    .orElse(null);
        }

        @Override
        public @Nullable String moduleOf(String packageName) {
            return classNames(packageName::equals).isEmpty() ? null : moduleName();
        }

        /** That of a jmod. */
        private String moduleName() {
            return FilenameUtils.removeExtension(description());
        }

        @Override
        public String description() {
            return EntryNames.fileName(container.path().toAbsolutePath().normalize());
        }
    }
}
