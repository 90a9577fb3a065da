package dev.winnow.cull.input;

import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/** The {@code Class-Path} attribute of the JAR File Specification: further jars and folders, as URLs beside the jar. */
public final class ManifestClassPath {
    private static final String FILE_SCHEME = "file:";

    private ManifestClassPath() {}

    /** The named libraries, followed by all else that the JVM would find through their manifests and the inputs'. */
    public static List<Path> addTo(List<Path> libraries, Inputs inputs) {
        Deque<Path> unvisited = new ArrayDeque<>();
        for (Path input : inputs.paths()) {
            unvisited.addAll(existing(input, inputs.manifest(input)));
        }
        for (Path library : libraries) {
            unvisited.addAll(existing(library));
        }
        if (unvisited.isEmpty()) {
            return libraries;
        }
        List<Path> all = new ArrayList<>(libraries);
        Set<Path> visited = realPaths(libraries);
        visited.addAll(realPaths(inputs.paths()));
        while (!unvisited.isEmpty()) {
            Path library = unvisited.pop();
            if (visited.add(library)) {
                all.add(library);
                List<Path> next = existing(library);
                for (int i = next.size() - 1; i >= 0; i--) {
                    unvisited.push(next.get(i));
                }
            }
        }
        return all;
    }

    /** The entries as they are written. */
    public static List<String> urls(Manifest manifest) {
        String value = manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
        List<String> urls = new ArrayList<>();
        for (StringTokenizer words = new StringTokenizer(value == null ? "" : value); words.hasMoreTokens(); ) {
            urls.add(words.nextToken());
        }
        return urls;
    }

    /** The real path of an entry in the jar's manifest. Null if there is no such file, which the JVM passes over. */
    public static @Nullable Path find(Path jar, String url) {
        Path real = realPath(jar);
        Path file;
        try {
            String escaped = url.startsWith(FILE_SCHEME) ? url.substring(FILE_SCHEME.length()) : url;
            file = EntryNames.resolve(
                    real.resolveSibling(escaped.startsWith("/") ? "/" : ""),
                    URLDecoder.decode(escaped.replace("+", "%2B"), StandardCharsets.UTF_8));
        } catch (IllegalArgumentException malformed) {
            return null;
        }
        return (url.endsWith("/") ? Files.isDirectory(file) : Files.isRegularFile(file)) ? realPath(file) : null;
    }

    /** The entry for which {@link #find} gives this real path. */
    public static String urlOf(Path file, Path jar) {
        String wanted = file.toUri().getRawPath();
        StringBuilder up = new StringBuilder();
        URI folder = realPath(jar).resolveSibling("").toUri();
        for (; !wanted.startsWith(folder.getRawPath()); folder = folder.resolve("..")) {
            up.append("../");
        }
        String url = up + wanted.substring(folder.getRawPath().length());
        return url.isEmpty() ? "./" : url;
    }

    public static Set<Path> realPaths(List<Path> paths) {
        Set<Path> real = new HashSet<>();
        for (Path path : paths) {
            real.add(realPath(path));
        }
        return real;
    }

    private static List<Path> existing(Path library) {
        return Files.isRegularFile(library)
                ? existing(library, Container.open(library).manifest())
                : List.of();
    }

    private static List<Path> existing(Path jar, Manifest manifest) {
        List<Path> paths = new ArrayList<>();
        for (String url : urls(manifest)) {
            Path path = Files.isRegularFile(jar) ? find(jar, url) : null;
            // The folder around the jar is named for its settings, and may be someone's whole home.
            if (path != null && !realPath(jar).startsWith(path) && (Files.isDirectory(path) || Archive.opens(path))) {
                paths.add(path);
            }
        }
        return paths;
    }

    private static Path realPath(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            throw FileFailures.cannotRead(path, e);
        }
    }
}
