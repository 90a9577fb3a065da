package dev.winnow.cull.input;

import dev.winnow.cull.message.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/** A folder or an archive, as a set of named files. Reading is thread-safe. */
abstract sealed class Container permits Folder, Archive, Subfolder {
    private static final long MAX_FILE_BYTES = 1L << 30;

    private final Path path;

    Container(Path path) {
        this.path = path;
    }

    static Container open(Path path) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            if (attributes.isDirectory()) {
                return new Folder(path);
            }
            if (!attributes.isRegularFile() || path.toString().endsWith(".class")) {
                throw new BadInputException(path + " is neither a jar nor a folder of classes");
            }
            EntryNames.refuseOtherArchives(path);
            return Archive.of(path);
        } catch (IOException e) {
            throw FileFailures.cannotRead(path, e);
        }
    }

    final Path path() {
        return path;
    }

    /** The files' names, without litter. */
    abstract List<String> names();

    abstract boolean has(String name);

    /** @param name ends in a slash */
    abstract boolean hasFolder(String name);

    abstract long size(String name) throws IOException;

    abstract InputStream stream(String name) throws IOException;

    abstract byte[] load(String name) throws IOException;

    /** Null for a file that is in no archive. */
    @Nullable
    Packing packing(String name) throws IOException {
        return null;
    }

    /** The bytes as they are stored, unchecked. */
    InputStream streamPacked(String name) throws IOException {
        return stream(name);
    }

    /** @param packed whether an archive counts with its own size, and not with those of its files */
    long bytes(boolean packed) {
        long bytes = 0;
        for (String name : names()) {
            bytes += new Resource(this, name).size();
        }
        return bytes;
    }

    final byte[] read(String name) {
        try {
            return load(name);
        } catch (IOException e) {
            throw FileFailures.cannotRead(EntryNames.location(path, name), e);
        }
    }

    String manifestName() {
        return EntryNames.MANIFEST;
    }

    /** The manifest; an empty one if there is none. */
    final Manifest manifest() {
        String name = manifestName();
        try {
            return has(name) ? new Manifest(new ByteArrayInputStream(load(name))) : new Manifest();
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInputException("cannot read " + EntryNames.location(path, name) + ": " + e.getMessage(), e);
        }
    }

    static boolean isMultiRelease(Manifest manifest) {
        return Boolean.parseBoolean(manifest.getMainAttributes().getValue("Multi-Release"));
    }

    static byte[] allocate(long size) throws IOException {
        if (size < 0 || size > MAX_FILE_BYTES) {
            throw new IOException("it is larger than the limit of 1 GB");
        }
        return new byte[(int) size];
    }
}
