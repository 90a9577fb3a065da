package dev.winnow.symbols;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Finds the native sources in folders. Links are followed, and a folder that has several names is entered once. */
final class SourceFinder {
    private static final Set<String> ENDINGS = Set.of(
            "m", "mm", "c", "cc", "cpp", "cxx", "h", "hh", "hpp", "hxx", "pch", "inc", "inl", "def", "swift", "s");
    private static final int MAX_FILE_BYTES = 1 << 30;

    private final Map<Path, Source> found = new TreeMap<>();
    private final Set<Object> seenFolders = new HashSet<>();
    private final Deque<Path> unlisted = new ArrayDeque<>();

    private SourceFinder() {}

    /** Returns the sources, sorted by path. */
    static List<Source> find(List<Path> filesOrFolders) throws IOException {
        SourceFinder finder = new SourceFinder();
        for (Path path : filesOrFolders) {
            BasicFileAttributes attributes;
            try {
                attributes = Files.readAttributes(path, BasicFileAttributes.class);
            } catch (IOException e) {
                throw Source.unreadable(path, e);
            }
            if (attributes.isOther()) {
                throw new IOException(path + ": neither a regular file nor a folder");
            }
            finder.add(path, attributes);
        }
        while (!finder.unlisted.isEmpty()) {
            for (Path entry : list(finder.unlisted.removeFirst())) {
                finder.visit(entry);
            }
        }
        return new ArrayList<>(finder.found.values());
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
        if (attributes.isDirectory()) {
            Object key = attributes.fileKey();
            if (seenFolders.add(key != null ? key : path.toRealPath())) {
                unlisted.addLast(path);
            }
        } else if (attributes.size() > MAX_FILE_BYTES) {
            throw new IOException(path + ": larger than 1 GB, the limit for a native source");
        } else {
            found.put(path, new Source(path, (int) attributes.size()));
        }
    }
}
