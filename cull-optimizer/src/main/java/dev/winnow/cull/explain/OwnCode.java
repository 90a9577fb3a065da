package dev.winnow.cull.explain;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.input.ClassFile;
import dev.winnow.cull.input.Inputs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells the user's own classes from those of dependencies. It shapes messages and reports, and never what is kept. */
public final class OwnCode {
    private final Set<Path> ownInputs = new HashSet<>();
    private final @Nullable String mainDomain;

    public OwnCode(Inputs inputs, @Nullable ClassInfo mainClass) {
        List<Path> paths = inputs.paths();
        Set<Path> nesting = inputs.nestingInputs();
        String main = mainClass == null ? null : mainClass.toString();
        for (Path path : paths) {
            if (nesting.contains(path)) {
                ownInputs.add(inputs.nestedIn(path, "BOOT-INF/classes/"));
                ownInputs.add(inputs.nestedIn(path, "WEB-INF/classes/"));
            } else if (Files.isDirectory(path)) {
                ownInputs.add(path);
            }
        }
        ClassFile mainFile = mainClass == null ? null : mainClass.file();
        Path home = mainFile != null ? mainFile.input() : paths.isEmpty() ? null : paths.get(0);
        if (home != null && nesting.contains(home)) {
            main = inputs.manifest(home).getMainAttributes().getValue("Start-Class");
        } else if (home != null && (paths.size() > 1 || main == null)) {
            // A jar that is the whole program has its dependencies in it, and only names tell them apart.
            ownInputs.add(home);
        }
        mainDomain = main == null ? null : domain(main);
    }

    public boolean has(ClassInfo type) {
        ClassFile file = type.file();
        return file != null
                && type.isInput()
                && (ownInputs.contains(file.input()) || domain(type.toString()).equals(mainDomain));
    }

    /** The first two parts of the package, such as {@code com.example.}. */
    private static String domain(String className) {
        int first = className.indexOf('.');
        return className.substring(0, Math.max(first, className.indexOf('.', first + 1)) + 1);
    }
}
