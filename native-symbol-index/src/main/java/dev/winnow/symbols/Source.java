package dev.winnow.symbols;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** A native source file and its size in bytes. */
record Source(Path path, int size) {
    /** A channel copies each read through a native buffer of the same size, so reads are kept small. */
    private static final int READ_BYTES = 1 << 16;

    static Source of(Path path, BasicFileAttributes attributes) throws IOException {
        if (attributes.size() > SourceFinder.MAX_FILE_BYTES) {
            throw new IOException(path + ": larger than 1 GB, the limit for a native source");
        }
        return new Source(path, (int) attributes.size());
    }

    /**
     * Reads the file as {@link SourceText} expects it.
     *
     * @param spare a buffer, which is used if it is large enough
     */
    byte[] read(byte[] spare) throws IOException {
        byte[] text = spare.length >= size + 2 ? spare : new byte[size + 2];
        int filled = 0;
        try (InputStream in = Files.newInputStream(path)) {
            for (int count = 1; count > 0 && filled < size; filled += count) {
                count = in.readNBytes(text, filled, Math.min(READ_BYTES, size - filled));
            }
        } catch (IOException e) {
            throw unreadable(path, e);
        }
        if (filled < size) {
            throw new IOException(path + ": the file changed while it was being read");
        }
        return SourceText.finish(text, size);
    }

    static BasicFileAttributes attributes(Path path) throws IOException {
        try {
            return Files.readAttributes(path, BasicFileAttributes.class);
        } catch (IOException e) {
            throw unreadable(path, e);
        }
    }

    static IOException unreadable(Path path, IOException cause) {
        String reason;
        if (cause instanceof NoSuchFileException) {
            reason = "no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission denied";
        } else {
            reason = cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage();
        }
        return new IOException(path + ": " + reason, cause);
    }
}
