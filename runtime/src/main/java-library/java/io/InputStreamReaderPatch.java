package java.io;

import java.nio.charset.Charset;
import java.util.Objects;

/** Decodes bytes as they come. The library's reader waits for the end of the stream. */
abstract class InputStreamReaderPatch extends Reader {
    private static final int CHUNK = 8192;

    @Existing
    private InputStream internal;

    @Existing
    private String enc;

    /** Starts with the bytes of a character that the last chunk has cut off. */
    private byte[] undecoded;

    private int undecodedCount;
    private char[] decoded;
    private int next;

    public InputStreamReaderPatch(InputStream in) {
        internal = Objects.requireNonNull(in);
        enc = "UTF-8";
    }

    public InputStreamReaderPatch(InputStream in, String charset) throws UnsupportedEncodingException {
        this(in);
        enc = Charsets.check(charset);
    }

    public InputStreamReaderPatch(InputStream in, Charset charset) {
        this(in);
        enc = charset.displayName();
    }

    @Replaces
    private static char[] bytesToChars(byte[] bytes, int offset, int length, String charset)
            throws UnsupportedEncodingException {
        return Charsets.decode(bytes, offset, length, charset);
    }

    private boolean hasDecoded() {
        return decoded != null && next < decoded.length;
    }

    /** Reads the stream once. False at its end. */
    private boolean decodeMore() throws IOException {
        if (undecoded == null) {
            undecoded = new byte[CHUNK];
        }
        int count = internal.read(undecoded, undecodedCount, CHUNK - undecodedCount);
        int total = undecodedCount + Math.max(count, 0);
        int whole = count < 0 ? total : Charsets.wholeCharacters(undecoded, total, enc);
        decoded = bytesToChars(undecoded, 0, whole, enc);
        next = 0;
        enc = whole > 0 ? Charsets.continuation(undecoded, enc) : enc;
        undecodedCount = total - whole;
        System.arraycopy(undecoded, whole, undecoded, 0, undecodedCount);
        return count >= 0 || whole > 0;
    }

    @Override
    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) < 0 ? -1 : one[0];
    }

    /** Waits for the first character only. */
    @Override
    public synchronized int read(char[] chars, int offset, int length) throws IOException {
        Descriptor.checkRange(chars.length, offset, length);
        int count = 0;
        while (count < length && (count == 0 || ready())) {
            if (!hasDecoded() && !decodeMore()) {
                return count > 0 ? count : -1;
            }
            int part = Math.min(length - count, decoded.length - next);
            System.arraycopy(decoded, next, chars, offset + count, part);
            next += part;
            count += part;
        }
        return count;
    }

    @Override
    public boolean ready() {
        try {
            return hasDecoded() || internal.available() > 0;
        } catch (IOException unknown) {
            // As in Java SE: only a read reports that the stream has failed.
            return false;
        }
    }

    /** Skips characters, where the library skips bytes. */
    @Override
    public long skip(long count) throws IOException {
        return super.skip(count);
    }

    @Override
    public void reset() throws IOException {
        throw new IOException("reset() not supported");
    }
}
