package dev.winnow.cull.input;

import dev.winnow.cull.input.Packing.Packed;
import dev.winnow.cull.input.ZipDirectory.Listed;
import dev.winnow.cull.input.ZipDirectory.Storage;
import dev.winnow.cull.message.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/** A jar or jmod. It stays open for reading on demand, and the JDK closes it once nothing refers to it. */
final class Archive extends Container {
    private static final int BUFFER_BYTES = 1 << 16;

    private final Storage storage;
    private final ZipDirectory directory;
    private final long size;
    private final Expansion expansion;

    private Archive(Path path, Storage storage, long size, Expansion expansion) throws IOException {
        super(path);
        this.storage = storage;
        this.size = size;
        this.expansion = expansion;
        try {
            directory = new ZipDirectory(storage, size);
        } catch (ZipException e) {
            throw new BadInputException(path + " is not a jar, or is truncated or damaged: " + e.getMessage(), e);
        }
        for (Map.Entry<String, Listed> entry : directory.entries().entrySet()) {
            expansion.add(entry.getKey(), entry.getValue().packing().size());
        }
    }

    static Archive of(Path path) throws IOException {
        RandomAccessFile file = new RandomAccessFile(path.toFile(), "r");
        Archive archive = new Archive(path, new OnDisk(file), file.length(), new Expansion());
        archive.expansion.check(archive.size);
        return archive;
    }

    /** @param path stands for the inner jar in messages */
    static Archive inside(Container outer, String name, Path path) {
        byte[] bytes = outer.read(name);
        try {
            Expansion expansion = outer instanceof Archive jar ? jar.expansion : new Expansion();
            Archive archive = new Archive(path, new InMemory(bytes), bytes.length, expansion);
            expansion.check(outer instanceof Archive jar ? jar.size : bytes.length);
            return archive;
        } catch (IOException e) {
            throw FileFailures.cannotRead(path, e);
        }
    }

    /** Whether a class loader could search the file. */
    static boolean opens(Path path) {
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
            return !new ZipDirectory(new OnDisk(file), file.length()).entries().isEmpty();
        } catch (IOException e) {
            return false;
        }
    }

    /** The shell script in front of a jar that runs as a command; empty if there is none. */
    byte[] script() {
        try {
            boolean isScript = directory.preambleBytes() > 2 && directory.read(0, 1)[0] == '#';
            return directory.read(0, isScript ? directory.preambleBytes() : 0);
        } catch (IOException e) {
            throw FileFailures.cannotRead(path(), e);
        }
    }

    @Override
    long bytes(boolean packed) {
        return packed ? size : super.bytes(false);
    }

    /** The JDK finds a jar's manifest in any letter case. */
    @Override
    String manifestName() {
        if (!has(EntryNames.MANIFEST)) {
            for (String name : names()) {
                if (name.equalsIgnoreCase(EntryNames.MANIFEST)) {
                    return name;
                }
            }
        }
        return EntryNames.MANIFEST;
    }

    @Override
    List<String> names() {
        List<String> names = new ArrayList<>(directory.entries().size());
        for (String name : directory.entries().keySet()) {
            if (!name.endsWith("/") && !EntryNames.isLitter(name)) {
                names.add(name);
            }
        }
        return names;
    }

    @Override
    boolean has(String name) {
        return directory.entries().containsKey(name);
    }

    @Override
    boolean hasFolder(String name) {
        return has(name);
    }

    @Override
    long size(String name) throws IOException {
        return packing(name).size();
    }

    @Override
    Packing packing(String name) throws IOException {
        return entry(name).packing();
    }

    @Override
    InputStream streamPacked(String name) throws IOException {
        Listed entry = entry(name);
        return new Slice(storage, directory.dataPosition(entry), entry.packing().packedSize());
    }

    @Override
    InputStream stream(String name) throws IOException {
        InputStream packed = streamPacked(name);
        Packing packing = packing(name);
        return new Unpacked(
                packing.deflated() ? new InflaterInputStream(packed, new Inflater(true), BUFFER_BYTES) : packed,
                packing);
    }

    @Override
    byte[] load(String name) throws IOException {
        Listed entry = entry(name);
        return unpack(new Packed(
                entry.packing(),
                directory.read(directory.dataPosition(entry), entry.packing().packedSize())));
    }

    /** @throws ZipException unless the bytes have the size and checksum that the directory declares */
    static byte[] unpack(Packed entry) throws IOException {
        byte[] bytes = entry.data();
        long length = bytes.length;
        if (entry.packing().deflated()) {
            bytes = allocate(entry.packing().size());
            Inflater inflater = new Inflater(true);
            try {
                inflater.setInput(entry.data());
                length = inflater.inflate(bytes);
            } catch (DataFormatException e) {
                throw new IOException("the entry is damaged: " + e.getMessage(), e);
            } finally {
                inflater.end();
            }
        }
        CRC32 crc = new CRC32();
        crc.update(bytes);
        if (length != entry.packing().size()
                || crc.getValue() != entry.packing().checksum()) {
            throw damagedEntry();
        }
        return bytes;
    }

    private Listed entry(String name) throws IOException {
        Listed entry = directory.entries().get(name);
        if (entry == null || entry.packing().size() == 0 && entry.packing().checksum() != 0) {
            throw damagedEntry();
        }
        return entry;
    }

    private static ZipException damagedEntry() {
        return new ZipException("the entry is damaged: its size or checksum is wrong");
    }

    private record OnDisk(RandomAccessFile file) implements Storage {
        @Override
        public synchronized void read(long position, byte[] into, int offset, int length) throws IOException {
            file.seek(position);
            file.readFully(into, offset, length);
        }
    }

    private record InMemory(byte[] bytes) implements Storage {
        @Override
        public void read(long position, byte[] into, int offset, int length) {
            System.arraycopy(bytes, (int) position, into, offset, length);
        }
    }

    private static final class Slice extends InputStream {
        private final Storage storage;
        private final long end;
        private long position;

        Slice(Storage storage, long position, long length) {
            this.storage = storage;
            this.position = position;
            this.end = position + length;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            if (position == end) {
                return -1;
            }
            int count = (int) Math.min(length, end - position);
            storage.read(position, bytes, offset, count);
            position += count;
            return count;
        }
    }

    /** Never unpacks more than the directory declares, which is what the limit was checked against. */
    private static final class Unpacked extends CheckedInputStream {
        private final long expectedChecksum;
        private long left;

        Unpacked(InputStream in, Packing packing) {
            super(in, new CRC32());
            expectedChecksum = packing.checksum();
            left = packing.size();
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            if (left == 0) {
                return -1;
            }
            int count = super.read(bytes, offset, (int) Math.min(length, left));
            left -= count;
            if (count < 0 || left == 0 && getChecksum().getValue() != expectedChecksum) {
                throw damagedEntry();
            }
            return count;
        }
    }
}
