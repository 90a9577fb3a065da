package dev.winnow.cull.input;

import dev.winnow.cull.input.Packing.Packed;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A file that is read on demand: one of the inputs that is not a class, or a library's class. */
public final class Resource {
    private static final int BUFFER_BYTES = 1 << 16;

    private final Container container;
    private final String name;

    Resource(Container container, String name) {
        this.container = container;
        this.name = name;
    }

    /** The folder or jar that holds it, which may be nested in another. */
    public Path input() {
        return container.path();
    }

    /** The path inside the input, with {@code /} between names. */
    public String name() {
        return name;
    }

    /** Reads the file, on each call. Thread-safe. */
    public byte[] bytes() {
        return container.read(name);
    }

    public long size() {
        try {
            return container.size(name);
        } catch (IOException e) {
            throw FileFailures.cannotRead(location(), e);
        }
    }

    /** Null for a file that is in no archive. */
    public @Nullable Packing packing() {
        try {
            return container.packing(name);
        } catch (IOException e) {
            throw FileFailures.cannotRead(location(), e);
        }
    }

    /** Its deflated bytes, checked; null unless its archive stores it so. */
    public @Nullable Packed deflated() {
        Packing packing = packing();
        if (packing == null || !packing.deflated()) {
            return null;
        }
        try (InputStream in = container.streamPacked(name)) {
            Packed packed = new Packed(packing, Container.allocate(packing.packedSize()));
            IOUtils.readFully(in, packed.data());
            Archive.unpack(packed);
            return packed;
        } catch (IOException e) {
            throw FileFailures.cannotRead(location(), e);
        }
    }

    /**
     * For a file that may be larger than the heap.
     *
     * @throws IOException only if writing fails
     */
    public void copyTo(OutputStream out) throws IOException {
        copy(false, out);
    }

    /** As {@link #copyTo}, for the bytes as they are stored. They are not checked. */
    public void copyPackedTo(OutputStream out) throws IOException {
        copy(true, out);
    }

    private void copy(boolean packed, OutputStream out) throws IOException {
        byte[] buffer = new byte[BUFFER_BYTES];
        try (InputStream in = open(packed)) {
            for (int count = read(in, buffer); count >= 0; count = read(in, buffer)) {
                out.write(buffer, 0, count);
            }
        }
    }

    private InputStream open(boolean packed) {
        try {
            return packed ? container.streamPacked(name) : container.stream(name);
        } catch (IOException e) {
            throw FileFailures.cannotRead(location(), e);
        }
    }

    private int read(InputStream in, byte[] buffer) {
        try {
            return in.read(buffer);
        } catch (IOException e) {
            throw FileFailures.cannotRead(location(), e);
        }
    }

    /** The file's name in a message. */
    public String location() {
        return EntryNames.location(input(), name);
    }
}
