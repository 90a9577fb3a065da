package dev.winnow.cull.output;

import dev.winnow.cull.input.Packing;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.zip.ZipEntry;

/**
 * The records around one entry of a zip file, in the layout of PKWARE's APPNOTE 4.3. Dates are fixed, so the same
 * entries give the same bytes.
 *
 * @param trailing whether the checksum and sizes follow the data, because they were not known before it
 */
record ZipHeaders(String name, Packing packing, boolean trailing) {
    /** Sizes and offsets have 32 bits, and this value means that there are more elsewhere. */
    static final long MAX_32_BITS = 0xFFFF_FFFFL;

    private static final int MAX_16_BITS = 0xFFFF;
    private static final short VERSION = 20;
    private static final short VERSION_WITH_ZIP64 = 45;
    private static final int HAS_TRAILER = 1 << 3;
    private static final int UTF8_NAMES = 1 << 11;

    /** 1980-02-01 00:00, which is a valid date in every time zone. */
    private static final int DOS_TIME = (2 << 5 | 1) << 16;

    /** Two seconds later. Clojure compiles a source again unless its class is newer. */
    private static final int DOS_TIME_OF_CLASSES = DOS_TIME + 1;

    private static final int ZIP64_END_SIGNATURE = 0x06064b50;
    private static final int ZIP64_LOCATOR_SIGNATURE = 0x07064b50;
    private static final int ZIP64_END_BYTES = 56;
    private static final int ZIP64_LOCATOR_BYTES = 20;

    byte[] local() {
        byte[] encoded = name.getBytes(StandardCharsets.UTF_8);
        ByteBuffer header = buffer(ZipEntry.LOCHDR + encoded.length).putInt((int) ZipEntry.LOCSIG);
        return describe(header, encoded.length).put(encoded).array();
    }

    byte[] trailer() {
        return putSizes(buffer(ZipEntry.EXTHDR).putInt((int) ZipEntry.EXTSIG)).array();
    }

    byte[] central(long offset) {
        byte[] encoded = name.getBytes(StandardCharsets.UTF_8);
        byte[] comment = packing.comment().getBytes(StandardCharsets.UTF_8);
        ByteBuffer header = buffer(ZipEntry.CENHDR + encoded.length + comment.length);
        describe(header.putInt((int) ZipEntry.CENSIG).putShort(VERSION), encoded.length);
        // The first disk, no attributes.
        return header.putShort((short) comment.length)
                .putLong(0)
                .putInt((int) offset)
                .put(encoded)
                .put(comment)
                .array();
    }

    /** What follows the central directory. */
    static byte[] end(int entries, long directoryOffset, int directoryBytes) {
        boolean isZip64 = entries >= MAX_16_BITS;
        ByteBuffer end = buffer((isZip64 ? ZIP64_END_BYTES + ZIP64_LOCATOR_BYTES : 0) + ZipEntry.ENDHDR);
        if (isZip64) {
            end.putInt(ZIP64_END_SIGNATURE).putLong(ZIP64_END_BYTES - 12);
            end.putShort(VERSION_WITH_ZIP64).putShort(VERSION_WITH_ZIP64).putLong(0);
            end.putLong(entries).putLong(entries).putLong(directoryBytes).putLong(directoryOffset);
            end.putInt(ZIP64_LOCATOR_SIGNATURE).putInt(0);
            end.putLong(directoryOffset + directoryBytes).putInt(1);
        }
        short count = (short) Math.min(entries, MAX_16_BITS);
        end.putInt((int) ZipEntry.ENDSIG).putInt(0).putShort(count).putShort(count);
        return end.putInt(directoryBytes).putInt((int) directoryOffset).array();
    }

    /** The fields that the local header and the central directory share. */
    private ByteBuffer describe(ByteBuffer header, int nameBytes) {
        header.putShort(VERSION).putShort((short) (UTF8_NAMES | (trailing ? HAS_TRAILER : 0)));
        header.putShort((short) (packing.deflated() ? ZipEntry.DEFLATED : ZipEntry.STORED))
                .putInt(name.endsWith(".class") ? DOS_TIME_OF_CLASSES : DOS_TIME);
        return putSizes(header).putShort((short) nameBytes).putShort((short) 0);
    }

    private ByteBuffer putSizes(ByteBuffer header) {
        return header.putInt((int) packing.checksum())
                .putInt((int) packing.packedSize())
                .putInt((int) packing.size());
    }

    private static ByteBuffer buffer(int capacity) {
        return ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN);
    }
}
