package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.input.ClassFile;
import dev.winnow.cull.input.Inputs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells the application's classes from its libraries'. The application is what comes from class folders and what
 * shares the main class's root package; without a main class, the first input too.
 */
final class Application {
    private static final Set<String> DOMAINS = Set.of("com", "org", "net", "dev", "edu", "gov", "info");

    private final Set<Path> inputs = new HashSet<>();
    private final @Nullable String root;
    private final @Nullable Path mainInput;

    Application(Inputs all, @Nullable ClassInfo mainClass) {
        root = mainClass == null ? null : rootPackage(mainClass);
        ClassFile mainFile = mainClass == null ? null : mainClass.file();
        mainInput = mainFile == null ? null : mainFile.input();
        for (Path input : all.paths()) {
            if (Files.isDirectory(input)
                    || mainClass == null && input.equals(all.paths().get(0))) {
                inputs.add(input);
            }
        }
    }

    boolean contains(ClassInfo type) {
        ClassFile file = type.file();
        if (file == null) {
            return type.origin() == ClassInfo.Origin.SYNTHETIC
                    && rootPackage(type).equals(root);
        }
        return inputs.contains(file.input()) || rootPackage(type).equals(root);
    }

    /** Whether the input holds the main class, or is one that belongs to the application whole. */
    boolean owns(Path input) {
        return inputs.contains(input) || input.equals(mainInput);
    }

    /** Such as {@code org/h2} or {@code picocli}: the part of a package name that tells one project from another. */
    static String rootPackage(ClassInfo type) {
        String name = type.name();
        int first = name.indexOf('/');
        int second = name.indexOf('/', first + 1);
        if (first < 0) {
            return "";
        }
        boolean isDomain = first == 2 || DOMAINS.contains(name.substring(0, first));
        return name.substring(0, isDomain && second >= 0 ? second : first);
    }
}
