package dev.winnow.cull.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;

/**
 * The central directory of a zip file (PKWARE's APPNOTE, 4.3). The JDK's {@code ZipFile} can neither give an entry's
 * packed bytes nor open a jar inside another, and Commons Compress takes a cold JVM 90 ms to list 6,000 entries. This
 * accepts the files that the JDK accepts, and finds the same entries.
 */
final class ZipDirectory {
    private static final int MAX_COMMENT_BYTES = 0xFFFF;
    private static final int ENCRYPTED = 1;
    private static final long SEE_ZIP64 = 0xFFFF_FFFFL;
    private static final int ZIP64_FIELD = 1;
    private static final int ZIP64_END_SIGNATURE = 0x06064b50;
    private static final int ZIP64_END_BYTES = 56;
    private static final int ZIP64_LOCATOR_SIGNATURE = 0x07064b50;
    private static final int ZIP64_LOCATOR_BYTES = 20;

    /** A file, or a jar in memory. Thread-safe. */
    interface Storage {
        void read(long position, byte[] into, int offset, int length) throws IOException;
    }

    /** @param position that of the local header */
    record Listed(Packing packing, long position) {}

    private final Storage storage;
    private final long size;
    private final Map<String, Listed> entries = new LinkedHashMap<>();
    private long preambleBytes;

    ZipDirectory(Storage storage, long size) throws IOException {
        this.storage = storage;
        this.size = size;
        int tailBytes = (int) Math.min(size, ZipEntry.ENDHDR + MAX_COMMENT_BYTES);
        byte[] tail = read(size - tailBytes, tailBytes);
        for (int at = tailBytes - ZipEntry.ENDHDR; at >= 0; at--) {
            if (tail[at] == 'P' && u4(tail, at) == ZipEntry.ENDSIG && readFrom(size - tailBytes + at)) {
                return;
            }
        }
        throw new ZipException("it has no directory at its end");
    }

    /** In the order of the file. Of several with one name the last counts. */
    Map<String, Listed> entries() {
        return entries;
    }

    /** The length of what comes before the first entry, such as a shell script. */
    long preambleBytes() {
        return preambleBytes;
    }

    long dataPosition(Listed entry) throws IOException {
        byte[] header = read(entry.position(), ZipEntry.LOCHDR);
        long position = entry.position() + header.length + u2(header, ZipEntry.LOCNAM) + u2(header, ZipEntry.LOCEXT);
        if (u4(header, 0) != ZipEntry.LOCSIG || entry.packing().packedSize() > size - position) {
            throw new ZipException("the entry is damaged: its header is wrong");
        }
        return position;
    }

    byte[] read(long position, long length) throws IOException {
        if (position < 0 || length < 0 || length > size - position) {
            throw new ZipException("its directory points outside it");
        }
        byte[] bytes = Container.allocate(length);
        storage.read(position, bytes, 0, bytes.length);
        return bytes;
    }

    /** False if this is no end record after all, but a part of the comment. */
    private boolean readFrom(long endPosition) throws IOException {
        byte[] end = read(endPosition, ZipEntry.ENDHDR);
        long length = u4(end, ZipEntry.ENDSIZ);
        long declaredStart = u4(end, ZipEntry.ENDOFF);
        long limit = endPosition;
        long zip64End = endPosition - ZIP64_LOCATOR_BYTES - ZIP64_END_BYTES;
        if (hasSignature(zip64End + ZIP64_END_BYTES, ZIP64_LOCATOR_SIGNATURE)
                && hasSignature(zip64End, ZIP64_END_SIGNATURE)) {
            byte[] wide = read(zip64End, ZIP64_END_BYTES);
            length = u8(wide, 40);
            declaredStart = u8(wide, 48);
            limit = zip64End;
        }
        long start = limit - length;
        boolean isLast = endPosition + end.length + u2(end, ZipEntry.ENDCOM) == size;
        if (declaredStart < 0
                || declaredStart > start
                || !(length == 0 ? isLast : hasSignature(start, ZipEntry.CENSIG))) {
            return false;
        }
        preambleBytes = start;
        // Offsets do not count what was put in front of the file after it was made.
        list(read(start, length), start - declaredStart);
        return true;
    }

    private void list(byte[] directory, long shift) throws ZipException {
        long unclaimedBytes = size;
        for (int at = 0, next; at < directory.length; at = next) {
            int name = at + ZipEntry.CENHDR;
            require(name <= directory.length && u4(directory, at) == ZipEntry.CENSIG, "its directory is damaged");
            int extra = name + u2(directory, at + ZipEntry.CENNAM);
            int comment = extra + u2(directory, at + ZipEntry.CENEXT);
            next = comment + u2(directory, at + ZipEntry.CENCOM);
            int method = u2(directory, at + ZipEntry.CENHOW);
            require(next <= directory.length, "its directory is damaged");
            require((u2(directory, at + ZipEntry.CENFLG) & ENCRYPTED) == 0, "an entry is encrypted");
            require(
                    method == ZipEntry.STORED || method == ZipEntry.DEFLATED,
                    "an entry is neither stored nor deflated");
            long[] numbers = {
                u4(directory, at + ZipEntry.CENLEN),
                u4(directory, at + ZipEntry.CENSIZ),
                u4(directory, at + ZipEntry.CENOFF)
            };
            widen(numbers, directory, extra, comment);
            unclaimedBytes -= numbers[1];
            require((numbers[0] | numbers[1] | numbers[2] | unclaimedBytes) >= 0, "its entries overlap");
            Packing packing = new Packing(
                    method == ZipEntry.DEFLATED,
                    u4(directory, at + ZipEntry.CENCRC),
                    numbers[1],
                    numbers[0],
                    comment == next
                            ? ""
                            : new String(directory, comment, next - comment, UTF_8).replace('\uFFFD', '?'));
            entries.put(name(directory, name, extra), new Listed(packing, shift + numbers[2]));
            preambleBytes = Math.min(preambleBytes, shift + numbers[2]);
        }
    }

    /** Those of the size, packed size and offset that do not fit 32 bits are in an extra field, in that order. */
    private static void widen(long[] numbers, byte[] directory, int start, int end) {
        for (int field = start; field + 4 <= end; field += 4 + u2(directory, field + 2)) {
            int at = field + 4;
            for (int i = 0; i < numbers.length && at + Long.BYTES <= end && u2(directory, field) == ZIP64_FIELD; i++) {
                if (numbers[i] == SEE_ZIP64) {
                    numbers[i] = u8(directory, at);
                    at += Long.BYTES;
                }
            }
        }
    }

    private static String name(byte[] directory, int start, int end) throws ZipException {
        String name = new String(directory, start, end - start, UTF_8);
        if (name.indexOf('\uFFFD') >= 0
                && !Arrays.equals(name.getBytes(UTF_8), Arrays.copyOfRange(directory, start, end))) {
            throw new ZipException("the name " + name + " is not UTF-8");
        }
        return name;
    }

    private boolean hasSignature(long position, long signature) throws IOException {
        return position >= 0 && position <= size - 4 && u4(read(position, 4), 0) == signature;
    }

    private static void require(boolean holds, String otherwise) throws ZipException {
        if (!holds) {
            throw new ZipException(otherwise);
        }
    }

    private static int u2(byte[] bytes, int at) {
        return bytes[at] & 0xFF | (bytes[at + 1] & 0xFF) << 8;
    }

    private static long u4(byte[] bytes, int at) {
        return u2(bytes, at) | (long) u2(bytes, at + 2) << 16;
    }

    private static long u8(byte[] bytes, int at) {
        return u4(bytes, at) | u4(bytes, at + 4) << 32;
    }
}
