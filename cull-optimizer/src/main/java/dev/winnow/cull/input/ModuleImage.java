package dev.winnow.cull.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A JDK's {@code lib/modules}. The JDK's own reader of it has to be loaded from that JDK, which an executable cannot do.
 * Thread-safe.
 *
 * <p>The file is a header, a perfect hash table of entries, their attributes, the strings of their names, and their
 * contents. A module's file is {@code /MODULE/NAME}. Its folder is {@code /modules/MODULE/NAME}, and lists its entries.
 * {@code /packages/DOTTED} lists the modules that have that folder.
 */
final class ModuleImage {
    private static final int MAGIC = 0xCAFEDADA;
    private static final int MAJOR_VERSION = 1;
    private static final int HEADER_SIZE = 28;
    private static final int HASH_FACTOR = 0x01000193;

    // An entry's attributes. The first four are the parts of its name, as offsets among the strings.
    private static final int MODULE = 1;
    private static final int FOLDER = 2;
    private static final int STEM = 3;
    private static final int ENDING = 4;
    private static final int OFFSET = 5;
    private static final int PACKED_SIZE = 6;
    private static final int SIZE = 7;

    // What precedes compressed contents.
    private static final int PACKED_METHOD_AT = 20;
    private static final int PACKED_HEADER_SIZE = 29;

    /** It closes when it is collected. Unlike a channel, it does not close when a reader is interrupted. */
    private final RandomAccessFile file;

    private final long fileSize;
    private final ByteBuffer index;
    private final int slots;
    private final int attributesAt;
    private final int stringsAt;

    ModuleImage(Path path) throws IOException {
        file = new RandomAccessFile(path.toFile(), "r");
        fileSize = file.length();
        ByteBuffer header = ByteBuffer.wrap(read(0, HEADER_SIZE));
        header.order(header.getInt(0) == MAGIC ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        slots = header.getInt(16);
        if (header.getInt(0) != MAGIC || header.getInt(4) >>> 16 != MAJOR_VERSION || slots <= 0) {
            throw new IOException("lib/modules is not in a format that winnow knows");
        }
        long indexSize = HEADER_SIZE + 8L * slots + header.getInt(20) + header.getInt(24);
        index = ByteBuffer.wrap(read(0, indexSize)).order(header.order());
        attributesAt = HEADER_SIZE + 8 * slots;
        stringsAt = attributesAt + header.getInt(20);
    }

    /** Null if the module has no such file. */
    byte @Nullable [] file(String module, String name) throws IOException {
        return contents("/" + module + "/" + name);
    }

    /** The names in a module's folder, if it has that. */
    List<String> folder(String module, String name) throws IOException {
        return entriesOf("/modules/" + module + (name.isEmpty() ? "" : "/" + name));
    }

    /** The dotted names of all folders that modules have. */
    List<String> packages() throws IOException {
        return entriesOf("/packages");
    }

    /** The modules that have a package's folder, even if only for the folders in it. */
    List<String> modulesOf(String dottedPackage) throws IOException {
        List<String> modules = new ArrayList<>();
        for (ByteBuffer pairs = numbers("/packages/" + dottedPackage); pairs.remaining() >= 8; ) {
            // The first of each pair means different things in different releases.
            pairs.getInt();
            modules.add(string(pairs.getInt()));
        }
        return modules;
    }

    private List<String> entriesOf(String folder) throws IOException {
        List<String> names = new ArrayList<>();
        for (ByteBuffer entries = numbers(folder); entries.remaining() >= 4; ) {
            String name = nameOf(attributes(entries.getInt()));
            names.add(name.substring(name.lastIndexOf('/') + 1));
        }
        return names;
    }

    private ByteBuffer numbers(String name) throws IOException {
        byte[] bytes = contents(name);
        return ByteBuffer.wrap(bytes == null ? new byte[0] : bytes).order(index.order());
    }

    private byte @Nullable [] contents(String name) throws IOException {
        byte[] key = name.getBytes(UTF_8);
        // The first table gives the slot, or else another seed for the hash.
        int hint = index.getInt(HEADER_SIZE + 4 * slotOf(key, HASH_FACTOR));
        int slot = hint < 0 ? -1 - hint : slotOf(key, hint);
        requireWhole(slot < slots);
        long[] entry = attributes(index.getInt(HEADER_SIZE + 4 * (slots + slot)));
        if (hint == 0 || !nameOf(entry).equals(name)) {
            return null;
        }
        boolean isPacked = entry[PACKED_SIZE] != 0;
        byte[] stored = read(index.capacity() + entry[OFFSET], entry[isPacked ? PACKED_SIZE : SIZE]);
        return isPacked ? unpack(stored) : stored;
    }

    private int slotOf(byte[] key, int seed) {
        int hash = seed;
        for (byte unit : key) {
            hash = hash * HASH_FACTOR ^ unit & 0xff;
        }
        return (hash & Integer.MAX_VALUE) % slots;
    }

    /** Each is a byte with its kind and its length, then its value from the highest byte down. Kind 0 ends them. */
    private long[] attributes(int offset) throws IOException {
        long[] values = new long[32];
        for (int at = attributesAt + offset, head; (head = byteAt(at++)) >> 3 != 0; ) {
            for (int left = head & 7; left >= 0; left--) {
                values[head >> 3] = values[head >> 3] << 8 | byteAt(at++);
            }
        }
        return values;
    }

    private String nameOf(long[] entry) throws IOException {
        String module = string(entry[MODULE]);
        String folder = string(entry[FOLDER]);
        String ending = string(entry[ENDING]);
        return (module.isEmpty() ? "" : "/" + module + "/")
                + (folder.isEmpty() ? "" : folder + "/")
                + string(entry[STEM])
                + (ending.isEmpty() ? "" : "." + ending);
    }

    private String string(long offset) throws IOException {
        int start = stringsAt + (int) offset;
        int end = start;
        while (byteAt(end) != 0) {
            end++;
        }
        return new String(index.array(), start, end - start, UTF_8);
    }

    private int byteAt(int at) throws IOException {
        requireWhole(at >= 0 && at < index.capacity());
        return index.array()[at] & 0xff;
    }

    private byte[] unpack(byte[] stored) throws IOException {
        requireWhole(stored.length >= PACKED_HEADER_SIZE);
        String method = string(ByteBuffer.wrap(stored).order(index.order()).getInt(PACKED_METHOD_AT));
        if (!method.equals("zip")) {
            throw new IOException("jlink compressed it with " + method + ", and winnow reads only zip");
        }
        try (InputStream in =
                new InflaterInputStream(new ByteArrayInputStream(stored, PACKED_HEADER_SIZE, stored.length))) {
            return in.readAllBytes();
        }
    }

    private synchronized byte[] read(long position, long size) throws IOException {
        requireWhole(position >= 0 && size >= 0 && size <= Math.min(fileSize - position, Integer.MAX_VALUE));
        byte[] bytes = new byte[(int) size];
        file.seek(position);
        file.readFully(bytes);
        return bytes;
    }

    private static void requireWhole(boolean holds) throws IOException {
        if (!holds) {
            throw new IOException("lib/modules is damaged");
        }
    }
}
