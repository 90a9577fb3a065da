package dev.winnow.cull.output;

import dev.winnow.cull.InputException;
import dev.winnow.cull.work.Parallel;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;

/**
 * Writes a jar whose entries are made and deflated on all cores, which the JDK's {@code ZipOutputStream} cannot do.
 * Every entry has the same date, so the same entries give the same bytes. The layout is that of PKWARE's APPNOTE 4.3.
 */
final class JarWriter implements OutputFile.Content {
    private static final short VERSION = 20;
    private static final short VERSION_WITH_ZIP64 = 45;
    private static final short UTF8_NAMES = 1 << 11;

    /** 1980-02-01 00:00, which is a valid date in every time zone. */
    private static final int DOS_TIME = (2 << 5 | 1) << 16;

    private static final int ZIP64_END_SIGNATURE = 0x06064b50;
    private static final int ZIP64_LOCATOR_SIGNATURE = 0x07064b50;
    private static final int ZIP64_END_BYTES = 56;
    private static final int ZIP64_LOCATOR_BYTES = 20;
    private static final int MAX_16_BITS = 0xFFFF;
    private static final long MAX_32_BITS = 0xFFFF_FFFFL;

    private final Path jar;
    private final Packed[] entries;

    private JarWriter(Path jar, Packed[] entries) {
        this.jar = jar;
        this.entries = entries;
    }

    static void write(Path jar, List<OutputEntry> files) {
        List<OutputEntry> entries = withFolders(files);
        Packed[] packed = new Packed[entries.size()];
        Parallel.forEach(packed.length, i -> packed[i] = pack(entries.get(i)));
        OutputFile.write(jar, new JarWriter(jar, packed));
    }

    /** Class path scanners ask the class loader for folders, and it finds only those that have an entry. */
    private static List<OutputEntry> withFolders(List<OutputEntry> files) {
        List<OutputEntry> entries = new ArrayList<>();
        Set<String> folders = new HashSet<>();
        for (OutputEntry file : files) {
            String name = file.name();
            if (!folders.contains(name.substring(0, name.lastIndexOf('/') + 1))) {
                for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
                    String folder = name.substring(0, slash + 1);
                    if (folders.add(folder)) {
                        entries.add(new OutputEntry.Ready(folder, new byte[0]));
                    }
                }
            }
            entries.add(file);
        }
        return entries;
    }

    private static Packed pack(OutputEntry entry) {
        byte[] name = entry.name().getBytes(StandardCharsets.UTF_8);
        byte[] bytes = entry.bytes();
        CRC32 crc = new CRC32();
        crc.update(bytes);
        // Loaders of nested jars read them in place, so those must not be deflated.
        byte[] data = bytes.length == 0 || entry.name().endsWith(".jar") ? bytes : deflateIfSmaller(bytes);
        return new Packed(name, (int) crc.getValue(), bytes.length, data);
    }

    private static byte[] deflateIfSmaller(byte[] bytes) {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
        try {
            deflater.setInput(bytes);
            deflater.finish();
            byte[] deflated = new byte[bytes.length - 1];
            int length = 0;
            while (!deflater.finished() && length < deflated.length) {
                length += deflater.deflate(deflated, length, deflated.length - length);
            }
            return deflater.finished() ? Arrays.copyOf(deflated, length) : bytes;
        } finally {
            deflater.end();
        }
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        int directoryBytes = 0;
        for (Packed entry : entries) {
            directoryBytes += ZipEntry.CENHDR + entry.name.length;
        }
        ByteBuffer directory = buffer(directoryBytes + ZIP64_END_BYTES + ZIP64_LOCATOR_BYTES + ZipEntry.ENDHDR);
        long offset = 0;
        for (Packed entry : entries) {
            ByteBuffer header = buffer(ZipEntry.LOCHDR + entry.name.length).putInt((int) ZipEntry.LOCSIG);
            out.write(entry.describe(header).put(entry.name).array());
            out.write(entry.data);
            entry.describe(directory.putInt((int) ZipEntry.CENSIG).putShort(VERSION));
            // No comment, the first disk, no attributes.
            directory.putShort((short) 0).putLong(0).putInt((int) offset).put(entry.name);
            offset += header.capacity() + entry.data.length;
        }
        if (offset >= MAX_32_BITS) {
            throw new InputException("cannot write " + jar + ": it would be larger than the limit of 4 GB");
        }
        if (entries.length >= MAX_16_BITS) {
            directory.putInt(ZIP64_END_SIGNATURE).putLong(ZIP64_END_BYTES - 12);
            directory.putShort(VERSION_WITH_ZIP64).putShort(VERSION_WITH_ZIP64).putLong(0);
            directory
                    .putLong(entries.length)
                    .putLong(entries.length)
                    .putLong(directoryBytes)
                    .putLong(offset);
            directory
                    .putInt(ZIP64_LOCATOR_SIGNATURE)
                    .putInt(0)
                    .putLong(offset + directoryBytes)
                    .putInt(1);
        }
        short count = (short) Math.min(entries.length, MAX_16_BITS);
        directory.putInt((int) ZipEntry.ENDSIG).putInt(0).putShort(count).putShort(count);
        directory.putInt(directoryBytes).putInt((int) offset).putShort((short) 0);
        out.write(directory.array(), 0, directory.position());
    }

    private static ByteBuffer buffer(int capacity) {
        return ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The data is deflated exactly when it is shorter than {@code size}. */
    private record Packed(byte[] name, int crc, int size, byte[] data) {
        /** The fields that the local header and the central directory share. */
        ByteBuffer describe(ByteBuffer header) {
            return header.putShort(VERSION)
                    .putShort(UTF8_NAMES)
                    .putShort((short) (data.length < size ? ZipEntry.DEFLATED : ZipEntry.STORED))
                    .putInt(DOS_TIME)
                    .putInt(crc)
                    .putInt(data.length)
                    .putInt(size)
                    .putShort((short) name.length)
                    .putShort((short) 0);
        }
    }
}
