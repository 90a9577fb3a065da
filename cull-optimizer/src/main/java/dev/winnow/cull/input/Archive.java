package dev.winnow.cull.input;

import dev.winnow.cull.message.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** A jar or jmod. It stays open for reading on demand, and the JDK closes it once nothing refers to it. */
final class Archive extends Container {
    /** Real jars unpack to between two and ten times their size. */
    private static final int MAX_EXPANSION = 100;

    /** Below this size, any expansion is harmless. */
    private static final long HARMLESS_BYTES = 64L << 20;

    private final ZipFile zip;
    private final long maxUnpackedBytes;

    private Archive(Path path, ZipFile zip, long size) {
        super(path);
        this.zip = zip;
        this.maxUnpackedBytes = Math.max(HARMLESS_BYTES, size * MAX_EXPANSION);
    }

    static Archive of(Path path) throws IOException {
        try {
            return new Archive(path, new ZipFile(path.toFile()), Files.size(path));
        } catch (ZipException e) {
            throw damaged(path, e);
        }
    }

    /** Whether a class loader could search the file. */
    static boolean opens(Path path) {
        try {
            new ZipFile(path.toFile()).close();
            return true;
        } catch (IOException e) {
            return false;
        }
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
        Set<String> names = new LinkedHashSet<>(zip.size() * 2);
        long unpackedBytes = 0;
        try {
            for (Enumeration<? extends ZipEntry> entries = zip.entries(); entries.hasMoreElements(); ) {
                ZipEntry entry = entries.nextElement();
                String name = entry.getName();
                if (entry.isDirectory() || EntryNames.isLitter(name)) {
                    continue;
                }
                checkExpansion(entry.getSize());
                unpackedBytes += entry.getSize();
                checkExpansion(unpackedBytes);
                names.add(name);
            }
        } catch (IllegalArgumentException e) {
            throw damaged(path(), e);
        }
        return new ArrayList<>(names);
    }

    @Override
    boolean has(String name) {
        try {
            ZipEntry entry = zip.getEntry(name);
            return entry != null && !entry.isDirectory();
        } catch (IllegalArgumentException e) {
            throw damaged(path(), e);
        }
    }

    @Override
    long size(String name) throws IOException {
        return entry(name).getSize();
    }

    @Override
    InputStream stream(String name) throws IOException {
        return new Unpacked(zip, entry(name));
    }

    @Override
    byte[] load(String name) throws IOException {
        ZipEntry entry = entry(name);
        byte[] bytes = allocate(entry.getSize());
        try (Unpacked in = new Unpacked(zip, entry)) {
            in.readNBytes(bytes, 0, bytes.length);
        }
        return bytes;
    }

    private ZipEntry entry(String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new ZipException("the jar's directory is damaged");
        }
        if (entry.getSize() == 0 && entry.getCrc() != 0) {
            throw new ZipException("the entry is damaged: it is empty and has a checksum");
        }
        checkExpansion(entry.getSize());
        return entry;
    }

    private void checkExpansion(long unpackedBytes) {
        if (unpackedBytes < 0 || unpackedBytes > maxUnpackedBytes) {
            throw new BadInputException(
                    path() + " unpacks to more than " + MAX_EXPANSION + " times its size, which is the limit");
        }
    }

    private static BadInputException damaged(Path path, Exception cause) {
        return new BadInputException(path + " is not a jar, or is truncated or damaged: " + cause.getMessage(), cause);
    }

    /** Never unpacks more than the directory declares, which is what the limit was checked against. */
    private static final class Unpacked extends CheckedInputStream {
        private final long expectedChecksum;
        private long left;

        Unpacked(ZipFile zip, ZipEntry entry) throws IOException {
            super(zip.getInputStream(entry), new CRC32());
            expectedChecksum = entry.getCrc();
            left = entry.getSize();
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
                throw new ZipException("the entry is damaged: its size or checksum is wrong");
            }
            return count;
        }
    }
}
