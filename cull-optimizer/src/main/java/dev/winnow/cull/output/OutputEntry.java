package dev.winnow.cull.output;

import dev.winnow.cull.input.Packing.Packed;
import dev.winnow.cull.input.Resource;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;

/** One file of an output. Its bytes are made when they are written, on any thread. */
interface OutputEntry {
    /** The path inside the output, with {@code /} between names. */
    String name();

    /** Writes a new file. */
    void writeTo(Path file) throws IOException;

    /** True only if the file has these bytes already. */
    boolean isHeldBy(Path file) throws IOException;

    /** A file that is small enough to hold in memory. */
    interface Small extends OutputEntry {
        byte[] bytes();

        /** As an entry of a jar. */
        default Packed packed() {
            return JarWriter.pack(bytes(), !JarWriter.staysStored(name()), "");
        }

        /** The memory that {@link #bytes} takes, beyond the order of what is held anyway. */
        default long weight() {
            return 0;
        }

        @Override
        default void writeTo(Path file) throws IOException {
            Files.write(file, bytes(), StandardOpenOption.CREATE_NEW);
        }

        @Override
        default boolean isHeldBy(Path file) throws IOException {
            byte[] bytes = bytes();
            return Files.isRegularFile(file)
                    && Files.size(file) == bytes.length
                    && Arrays.equals(Files.readAllBytes(file), bytes);
        }
    }

    record Ready(String name, byte[] bytes) implements Small {}

    /** A resource, unchanged. */
    static OutputEntry of(String name, Resource resource) {
        long size = resource.size();
        return size <= Streamed.MIN_BYTES ? new Loaded(name, resource, size) : new Streamed(name, resource);
    }

    record Loaded(String name, Resource resource, long weight) implements Small {
        @Override
        public byte[] bytes() {
            return resource.bytes();
        }

        @Override
        public Packed packed() {
            Packed deflated = resource.deflated();
            return deflated != null ? deflated : Small.super.packed();
        }
    }

    /** A resource that may be larger than the heap. */
    record Streamed(String name, Resource resource) implements OutputEntry {
        static final int MIN_BYTES = 4 << 20;

        @Override
        public void writeTo(Path file) throws IOException {
            try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW)) {
                resource.copyTo(out);
            }
        }

        @Override
        public boolean isHeldBy(Path file) {
            return false;
        }
    }

    /** A file that goes from disk to disk with its permissions. Only folders take these. */
    record Copied(String name, Path source) implements OutputEntry {
        @Override
        public void writeTo(Path file) throws IOException {
            Files.copy(source, file);
        }

        @Override
        public boolean isHeldBy(Path file) throws IOException {
            return Files.isRegularFile(file) && Files.mismatch(source, file) < 0;
        }
    }
}
