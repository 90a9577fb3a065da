package dev.winnow.cull.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** One file of an output. Its bytes are made when they are written, on any thread. */
interface OutputEntry {
    /** The path inside the output, with {@code /} between names. */
    String name();

    byte[] bytes();

    /** Writes a new file. */
    default void writeTo(Path file) throws IOException {
        Files.write(file, bytes(), StandardOpenOption.CREATE_NEW);
    }

    default boolean isHeldBy(Path file) throws IOException {
        return OutputFile.holds(file, bytes());
    }

    record Ready(String name, byte[] bytes) implements OutputEntry {}

    /** A file that goes from disk to disk, since it may be larger than the heap. */
    record Copied(String name, Path source) implements OutputEntry {
        @Override
        public byte[] bytes() {
            throw new UnsupportedOperationException("only folders take copied files");
        }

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
