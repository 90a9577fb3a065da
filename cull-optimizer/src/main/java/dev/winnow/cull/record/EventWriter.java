package dev.winnow.cull.record;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collection;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Hands each event to the system as it happens, so the file is whole however the JVM ends, and has what its shutdown
 * hooks ran. It uses {@code java.io}, whose streams an interrupt does not close.
 */
final class EventWriter {
    private static final int EXIT_STATUS = 2;

    private final File folder;
    private @Nullable OutputStream file;

    EventWriter(File folder) {
        this.folder = folder;
    }

    synchronized void write(Collection<RunEvent> events) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            DataOutputStream data = new DataOutputStream(bytes);
            if (file == null) {
                data.writeUTF(RunEvent.HEADER);
            }
            for (RunEvent event : events) {
                data.writeByte(event.kind().ordinal());
                data.writeUTF(event.owner());
                data.writeUTF(event.name());
                data.writeUTF(event.descriptor());
            }
            OutputStream out = file == null ? newFile() : file;
            // A stack overflow in the midst of a write breaks the stream, so the next event then starts another.
            file = null;
            bytes.writeTo(out);
            out.flush();
            file = out;
        } catch (IOException e) {
            stop("cannot write to " + folder + ": " + e.getMessage());
        }
    }

    /** Each JVM takes the first number that is free. */
    private OutputStream newFile() throws IOException {
        for (int number = 1; ; number++) {
            File free = new File(folder, number + RunEvent.FILE_ENDING);
            if (free.createNewFile()) {
                return new GZIPOutputStream(new FileOutputStream(free), 1 << 13, true);
            }
        }
    }

    /** The program might swallow an exception, and a recording with gaps would pass for a whole one. */
    static void stop(String cause) {
        System.err.println("error: winnow's recorder " + cause);
        Runtime.getRuntime().halt(EXIT_STATUS);
    }
}
