package dev.winnow.cull.output;

import dev.winnow.cull.input.Expansion;
import dev.winnow.cull.input.Packing;
import dev.winnow.cull.input.Packing.Packed;
import dev.winnow.cull.input.Resource;
import dev.winnow.cull.work.Parallel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/**
 * Writes a jar whose entries are made and deflated on all cores, or copied as they were packed. The JDK's {@code
 * ZipOutputStream} can do neither.
 */
final class JarWriter {
    /** Entries are packed together until they weigh this much, so the jar need not fit the heap. */
    private static final long BATCH_BYTES = 16 << 20;

    private static final int LEVEL = Deflater.DEFAULT_COMPRESSION;

    private final OutputStream out;
    private final ByteArrayOutputStream directory = new ByteArrayOutputStream();
    private final Expansion expansion = new Expansion();
    private long offset;

    private JarWriter(OutputStream out) {
        this.out = out;
    }

    /**
     * @param script what comes before the first entry
     * @param listsFolder which of the folders above the files get an entry; a class loader finds no others
     * @return the jar's length
     */
    static long write(OutputStream out, byte[] script, List<OutputEntry> files, Predicate<String> listsFolder)
            throws IOException {
        JarWriter writer = new JarWriter(out);
        out.write(script);
        writer.offset = script.length;
        return writer.write(withFolders(files, listsFolder));
    }

    private static List<OutputEntry> withFolders(List<OutputEntry> files, Predicate<String> listsFolder) {
        List<OutputEntry> entries = new ArrayList<>();
        Set<String> folders = new HashSet<>();
        for (OutputEntry file : files) {
            String name = file.name();
            if (!folders.contains(name.substring(0, name.lastIndexOf('/') + 1))) {
                for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
                    String folder = name.substring(0, slash + 1);
                    if (folders.add(folder) && listsFolder.test(folder)) {
                        entries.add(new OutputEntry.Ready(folder, new byte[0]));
                    }
                }
            }
            entries.add(file);
        }
        return entries;
    }

    private long write(List<OutputEntry> entries) throws IOException {
        List<OutputEntry.Small> batch = new ArrayList<>();
        long weight = 0;
        for (OutputEntry entry : entries) {
            if (entry instanceof OutputEntry.Small small) {
                batch.add(small);
                weight += small.weight();
            }
            if (weight > BATCH_BYTES || entry instanceof OutputEntry.Streamed) {
                writeBatch(batch);
                batch.clear();
                weight = 0;
            }
            if (entry instanceof OutputEntry.Streamed streamed) {
                stream(streamed.resource(), streamed.name());
            }
        }
        writeBatch(batch);
        byte[] end = ZipHeaders.end(entries.size(), offset, directory.size());
        directory.writeTo(out);
        out.write(end);
        long length = offset + directory.size() + end.length;
        expansion.check(length);
        return length;
    }

    private void writeBatch(List<OutputEntry.Small> batch) throws IOException {
        Packed[] packed = new Packed[batch.size()];
        Parallel.forEach(packed.length, i -> packed[i] = batch.get(i).packed());
        for (int i = 0; i < packed.length; i++) {
            ZipHeaders headers = new ZipHeaders(batch.get(i).name(), packed[i].packing(), false);
            byte[] header = headers.local();
            out.write(header);
            out.write(packed[i].data());
            list(headers, header.length);
        }
    }

    /** Loaders of nested jars read them in place, so those are deflated only if they were. */
    static boolean staysStored(String name) {
        return name.endsWith(".jar");
    }

    static Packed pack(byte[] bytes, boolean deflates, String comment) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        byte[] data = bytes.length > 0 && deflates ? deflateIfSmaller(bytes) : bytes;
        return new Packed(
                new Packing(data.length < bytes.length, crc.getValue(), data.length, bytes.length, comment), data);
    }

    private static byte[] deflateIfSmaller(byte[] bytes) {
        Deflater deflater = new Deflater(LEVEL, true);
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

    private void stream(Resource resource, String name) throws IOException {
        Packing packing = resource.packing();
        if (packing == null && !staysStored(name)) {
            deflate(resource, name);
            return;
        }
        // The first reading checks an entry of a jar, or finds the checksum that must come before a file's bytes.
        CRC32 crc = new CRC32();
        resource.copyTo(new CheckedOutputStream(OutputStream.nullOutputStream(), crc));
        Packing stored = new Packing(false, crc.getValue(), resource.size(), resource.size(), "");
        ZipHeaders headers = new ZipHeaders(name, packing != null ? packing : stored, false);
        out.write(headers.local());
        resource.copyPackedTo(out);
        list(headers, headers.local().length);
    }

    private void deflate(Resource resource, String name) throws IOException {
        CRC32 crc = new CRC32();
        Deflater deflater = new Deflater(LEVEL, true);
        try {
            byte[] header = new ZipHeaders(name, new Packing(true, 0, 0, 0, ""), true).local();
            out.write(header);
            DeflaterOutputStream deflating = new DeflaterOutputStream(out, deflater, 1 << 16);
            resource.copyTo(new CheckedOutputStream(deflating, crc));
            deflating.finish();
            Packing packing =
                    new Packing(true, crc.getValue(), deflater.getBytesWritten(), deflater.getBytesRead(), "");
            ZipHeaders headers = new ZipHeaders(name, packing, true);
            out.write(headers.trailer());
            list(headers, header.length + headers.trailer().length);
        } finally {
            deflater.end();
        }
    }

    /** Adds the entry that was just written to the central directory. */
    private void list(ZipHeaders entry, int headerBytes) throws IOException {
        directory.write(entry.central(offset));
        offset += headerBytes + entry.packing().packedSize();
        expansion.add(entry.name(), entry.packing().size());
        if (offset >= ZipHeaders.MAX_32_BITS || entry.packing().size() >= ZipHeaders.MAX_32_BITS) {
            throw new IOException("it would be larger than the limit of 4 GB");
        }
    }
}
