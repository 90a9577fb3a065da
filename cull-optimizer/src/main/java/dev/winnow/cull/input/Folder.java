package dev.winnow.cull.input;

import dev.winnow.cull.message.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A folder of classes and resources. Links are followed, as the JVM follows them. */
final class Folder extends Container {
    /** Links that form no loop can still multiply the ways to a folder exponentially. */
    private static final int MAX_WAYS_TO_A_FOLDER = 64;

    Folder(Path path) {
        super(path);
    }

    /** Sorted, because the file system's order differs from machine to machine. */
    @Override
    List<String> names() {
        List<String> names = new ArrayList<>();
        Map<Path, Integer> waysByRealPath = new HashMap<>();
        ArrayDeque<String> unlisted = new ArrayDeque<>(List.of(""));
        while (!unlisted.isEmpty()) {
            String prefix = unlisted.removeLast();
            Path folder = EntryNames.resolve(path(), prefix);
            try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
                checkForLoop(folder, prefix, waysByRealPath);
                for (Path child : children) {
                    add(child, prefix.concat(EntryNames.fileName(child)), names, unlisted);
                }
            } catch (DirectoryIteratorException e) {
                throw FileFailures.cannotRead(folder, Objects.requireNonNull(e.getCause()));
            } catch (IOException e) {
                throw FileFailures.cannotRead(folder, e);
            }
        }
        Collections.sort(names);
        return names;
    }

    private static void add(Path child, String name, List<String> names, ArrayDeque<String> unlisted) {
        if (EntryNames.isLitter(name)) {
            return;
        }
        // The common case, at a fraction of what the attributes cost a cold JVM.
        if (child.toFile().isFile()) {
            names.add(name);
            return;
        }
        try {
            BasicFileAttributes attributes = Files.readAttributes(child, BasicFileAttributes.class);
            if (attributes.isDirectory()) {
                unlisted.add(name + "/");
            } else if (attributes.isRegularFile()) {
                names.add(name);
            }
        } catch (NoSuchFileException e) {
            // A dangling link, such as an editor's lock, is no file to the JVM either.
        } catch (IOException e) {
            throw FileFailures.cannotRead(child, e);
        }
    }

    private static void checkForLoop(Path folder, String prefix, Map<Path, Integer> waysByRealPath) throws IOException {
        Path real = folder.toRealPath();
        int ways = waysByRealPath.getOrDefault(real, 0) + 1;
        waysByRealPath.put(real, ways);
        if (!prefix.isEmpty() && Files.isSymbolicLink(folder)) {
            Path parent = folder.toAbsolutePath().getParent();
            if (parent != null && parent.toRealPath().startsWith(real)) {
                throw new BadInputException(folder + " is a symbolic link that loops back to " + real);
            }
        }
        if (ways > MAX_WAYS_TO_A_FOLDER) {
            throw new BadInputException(
                    "symbolic links loop, or lead to " + real + " in more than " + MAX_WAYS_TO_A_FOLDER + " ways");
        }
    }

    @Override
    boolean has(String name) {
        return EntryNames.staysInside(name) && Files.isRegularFile(EntryNames.resolve(path(), name));
    }

    @Override
    boolean hasFolder(String name) {
        return Files.isDirectory(EntryNames.resolve(path(), name));
    }

    @Override
    long size(String name) throws IOException {
        return Files.size(EntryNames.resolve(path(), name));
    }

    @Override
    InputStream stream(String name) throws IOException {
        return Files.newInputStream(EntryNames.resolve(path(), name));
    }

    /** One look-up of the path, where the size and the stream would take two. */
    @Override
    byte[] load(String name) throws IOException {
        try (FileChannel file = FileChannel.open(EntryNames.resolve(path(), name), Set.of())) {
            ByteBuffer bytes = ByteBuffer.wrap(allocate(file.size()));
            while (bytes.hasRemaining()) {
                if (file.read(bytes) < 0) {
                    throw new IOException("it changed while it was read");
                }
            }
            return bytes.array();
        }
    }
}
