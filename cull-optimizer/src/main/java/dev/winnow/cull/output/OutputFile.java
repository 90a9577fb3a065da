package dev.winnow.cull.output;

import dev.winnow.cull.input.FileFailures;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/**
 * Writes one file, whole or not at all, and makes the folders above it. A failure is an {@link
 * dev.winnow.cull.message.BadInputException} that names the file, and leaves the previous file as it was. The new file has the old
 * one's permissions.
 */
public final class OutputFile {
    private static final int BUFFER_BYTES = 1 << 16;

    private OutputFile() {}

    /** Produces a file's bytes. It need not flush or close the stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    public static void write(Path file, byte[] bytes) {
        write(file, out -> out.write(bytes));
    }

    public static void write(Path file, Content content) {
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A device or pipe, such as /dev/stdout, must not be replaced. A folder fails here.
                stream(file, StandardOpenOption.WRITE, content);
                return;
            }
            Path target = Destination.realPath(file);
            Workspace.use(target, workspace -> replace(target, workspace.draft(), content));
        } catch (IOException e) {
            throw FileFailures.cannotWrite(file, e);
        }
    }

    private static void replace(Path target, Path draft, Content content) throws IOException {
        stream(draft, StandardOpenOption.CREATE_NEW, content);
        if (Files.exists(target)) {
            Destination.copyPermissions(target, draft);
        }
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }

    private static void stream(Path file, StandardOpenOption option, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file, option), BUFFER_BYTES)) {
            content.writeTo(out);
        }
    }
}
