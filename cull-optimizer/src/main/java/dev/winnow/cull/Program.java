package dev.winnow.cull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to analyse: the classes, their roots, and where they will run. Immutable.
 *
 * <pre>{@code
 * Program program = Program.builder()
 *         .input(Path.of("target/classes"))
 *         .mainClass("com.example.Main")
 *         .nativePath(Path.of("src/main/objc"))
 *         .build();
 * }</pre>
 */
public final class Program {
    private final List<Path> inputs;
    private final @Nullable String mainClass;
    private final List<Path> nativePaths;
    private final List<Path> libraries;
    private final List<Path> ruleFiles;
    private final Target target;
    private final boolean keepsEverything;
    private final boolean guesses;

    private Program(Builder builder) {
        inputs = List.copyOf(builder.inputs);
        mainClass = builder.mainClass;
        nativePaths = List.copyOf(builder.nativePaths);
        libraries = List.copyOf(builder.libraries);
        ruleFiles = List.copyOf(builder.ruleFiles);
        target = builder.target;
        keepsEverything = builder.keepsEverything;
        guesses = builder.guesses;
    }

    public static Builder builder() {
        return new Builder();
    }

    public List<Path> inputs() {
        return inputs;
    }

    public @Nullable String mainClass() {
        return mainClass;
    }

    public List<Path> nativePaths() {
        return nativePaths;
    }

    public List<Path> libraries() {
        return libraries;
    }

    public List<Path> ruleFiles() {
        return ruleFiles;
    }

    /** All the paths that the program is read from. */
    public List<Path> sources() {
        List<Path> sources = new ArrayList<>(inputs);
        sources.addAll(libraries);
        sources.addAll(ruleFiles);
        sources.addAll(nativePaths);
        return sources;
    }

    public Target target() {
        return target;
    }

    public boolean keepsEverything() {
        return keepsEverything;
    }

    public boolean guesses() {
        return guesses;
    }

    /** Collects a program's parts. The methods that take a path add to a list. */
    public static final class Builder {
        private final List<Path> inputs = new ArrayList<>();
        private final List<Path> nativePaths = new ArrayList<>();
        private final List<Path> libraries = new ArrayList<>();
        private final List<Path> ruleFiles = new ArrayList<>();
        private @Nullable String mainClass;
        private Target target = Target.JVM;
        private boolean keepsEverything;
        private boolean guesses = true;

        private Builder() {}

        /** A class directory or a jar. The first definition of a class wins. */
        public Builder input(Path input) {
            inputs.add(input);
            return this;
        }

        /** Such as {@code com.example.Main}. The default is the first jar's {@code Main-Class}. */
        public Builder mainClass(@Nullable String name) {
            mainClass = name;
            return this;
        }

        /** A native source file, or a folder of them. What their text names is kept. */
        public Builder nativePath(Path path) {
            nativePaths.add(path);
            return this;
        }

        /** Classes that the program runs with, and that are neither culled nor written: a jar, a folder or a JDK. */
        public Builder library(Path library) {
            libraries.add(library);
            return this;
        }

        /** A file of keep rules in ProGuard's language. */
        public Builder rules(Path file) {
            ruleFiles.add(file);
            return this;
        }

        /** The default is {@link Target#JVM}. */
        public Builder target(Target where) {
            target = where;
            return this;
        }

        /** Switches the cull off. */
        public Builder keepEverything(boolean everything) {
            keepsEverything = everything;
            return this;
        }

        /** With false, reflection that is not proven finds only what rules keep. */
        public Builder guesses(boolean allowed) {
            guesses = allowed;
            return this;
        }

        public Program build() {
            return new Program(this);
        }
    }
}
