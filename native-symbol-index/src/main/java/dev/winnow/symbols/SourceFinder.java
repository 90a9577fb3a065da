package dev.winnow.symbols;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/**
 * Finds the native sources in folders, and the files that sources include. Links are followed, and a folder that has
 * several names is entered once.
 */
final class SourceFinder {
    private static final Set<String> ENDINGS = Set.of(
            "m", "mm", "c", "cc", "cpp", "cxx", "h", "hh", "hpp", "hxx", "pch", "inc", "inl", "def", "swift", "s");
    static final int MAX_FILE_BYTES = 1 << 30;

    private final List<Path> filesOrFolders;
    private final Set<Path> absent;
    private final Map<Path, Source> found = new TreeMap<>();
    /** The keys of the files and folders. */
    private final Set<Object> seen = new HashSet<>();

    private final Deque<Path> unlisted = new ArrayDeque<>();
    /** A compiler is told to search each folder that was named, and the folder of each file that was. */
    private final Set<Path> includeFolders = new LinkedHashSet<>();
    /** For each folder, the names that have been looked for in it. */
    private final Map<Path, Set<String>> triedNames = new HashMap<>();

    /** @param absent files that are taken not to exist */
    SourceFinder(List<Path> filesOrFolders, Set<Path> absent) {
        this.filesOrFolders = filesOrFolders;
        this.absent = absent;
    }

    /** Returns the sources, sorted by path. */
    List<Source> find() throws IOException {
        for (Path path : filesOrFolders) {
            BasicFileAttributes attributes = Source.attributes(path);
            if (attributes.isOther()) {
                throw new IOException(path + ": neither a regular file nor a folder");
            }
            add(path, attributes);
            includeFolders.add(attributes.isDirectory() ? path : path.resolveSibling(""));
        }
        while (!unlisted.isEmpty()) {
            for (Path entry : list(unlisted.removeFirst())) {
                visit(entry);
            }
        }
        return new ArrayList<>(found.values());
    }

    /** Returns the files, not found before, that a source's includes may mean. The system's headers are not among them. */
    List<Source> findIncluded(Path source, List<String> names) throws IOException {
        List<Source> included = new ArrayList<>();
        Path ownFolder = source.resolveSibling("");
        Set<String> tried = triedNames.get(ownFolder);
        if (tried == null) {
            tried = new HashSet<>();
            triedNames.put(ownFolder, tried);
        }
        for (String name : names) {
            if (tried.add(name)) {
                addIncluded(ownFolder, name, included);
                for (Path folder : includeFolders) {
                    if (!folder.equals(ownFolder)) {
                        addIncluded(folder, name, included);
                    }
                }
            }
        }
        return included;
    }

    private void addIncluded(Path folder, String name, List<Source> included) throws IOException {
        Path path;
        try {
            path = folder.resolve(name);
        } catch (InvalidPathException e) {
            // No file has such a name.
            return;
        }
        if (!found.containsKey(path) && Files.isRegularFile(path)) {
            BasicFileAttributes attributes = Source.attributes(path);
            if (isNew(path, attributes) && !absent.contains(path)) {
                included.add(Source.of(path, attributes));
            }
        }
    }

    private static List<Path> list(Path folder) throws IOException {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            for (Path entry : stream) {
                entries.add(entry);
            }
        } catch (DirectoryIteratorException e) {
            throw Source.unreadable(folder, Objects.requireNonNull(e.getCause()));
        } catch (IOException e) {
            throw Source.unreadable(folder, e);
        }
        Collections.sort(entries);
        return entries;
    }

    static boolean isSource(String name) {
        int dot = name.lastIndexOf('.');
        // "._" files hold a Mac's resource forks, and ".#" links are an editor's locks.
        return dot > 0
                && ENDINGS.contains(name.substring(dot + 1).toLowerCase(Locale.ROOT))
                && !name.startsWith("._")
                && !name.startsWith(".#");
    }

    private void visit(Path entry) throws IOException {
        boolean isSource = isSource(String.valueOf(entry.getFileName()));
        BasicFileAttributes attributes;
        try {
            attributes = Files.readAttributes(entry, BasicFileAttributes.class);
        } catch (IOException e) {
            if (isSource || !Files.isSymbolicLink(entry)) {
                throw Source.unreadable(entry, e);
            }
            return;
        }
        if (attributes.isDirectory() || (isSource && attributes.isRegularFile())) {
            add(entry, attributes);
        }
    }

    private void add(Path path, BasicFileAttributes attributes) throws IOException {
        boolean isNew = isNew(path, attributes);
        if (!attributes.isDirectory() && !absent.contains(path)) {
            found.put(path, Source.of(path, attributes));
        } else if (attributes.isDirectory() && isNew) {
            unlisted.addLast(path);
        }
    }

    private boolean isNew(Path path, BasicFileAttributes attributes) throws IOException {
        Object key = attributes.fileKey();
        return seen.add(key != null ? key : path.toRealPath());
    }
}
