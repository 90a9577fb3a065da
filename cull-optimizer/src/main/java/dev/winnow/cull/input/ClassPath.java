package dev.winnow.cull.input;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.TreeSet;

/** The notation of {@code java -cp}: paths joined by the path separator, and {@code DIR/*} for a folder's jars. */
public final class ClassPath {
    private ClassPath() {}

    /** The folders and jars that the paths stand for, in order, each once. A path that exists stands for itself. */
    public static List<Path> expand(List<Path> paths) {
        Set<Path> expanded = new LinkedHashSet<>();
        for (Path path : paths) {
            if (Files.exists(path)) {
                expanded.add(path);
            } else {
                expanded.addAll(expand(path.toString()));
            }
        }
        return List.copyOf(expanded);
    }

    /** The folders and jars of one class path. */
    public static List<Path> expand(String classPath) {
        if (new File(classPath).exists()) {
            return List.of(Path.of(classPath));
        }
        List<Path> paths = new ArrayList<>();
        for (StringTokenizer parts = new StringTokenizer(classPath, File.pathSeparator); parts.hasMoreTokens(); ) {
            String part = parts.nextToken();
            if (part.equals("*") || part.endsWith("/*") || part.endsWith(File.separator + "*")) {
                paths.addAll(filesIn(Path.of(part.substring(0, part.length() - 1)), ".jar"));
            } else {
                paths.add(Path.of(part));
            }
        }
        return paths;
    }

    /** The folder's files whose names have that ending in any letter case, sorted. */
    static List<Path> filesIn(Path folder, String ending) {
        Set<Path> files = new TreeSet<>();
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            for (Path child : children) {
                String name = EntryNames.fileName(child);
                if (name.toLowerCase(Locale.ROOT).endsWith(ending) && !EntryNames.isLitter(name)) {
                    files.add(child);
                }
            }
        } catch (IOException e) {
            throw FileFailures.cannotRead(folder, e);
        }
        return List.copyOf(files);
    }
}
