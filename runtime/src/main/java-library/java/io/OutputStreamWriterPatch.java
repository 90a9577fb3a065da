package java.io;

import java.nio.charset.Charset;

/** The library encodes each write on its own, which breaks surrogate pairs and repeats the byte order mark. */
abstract class OutputStreamWriterPatch extends Writer {
    @Existing
    private OutputStream os;

    @Existing
    private String enc;

    /** The first half of a pair whose second has not been written yet, or zero. */
    private char pending;

    public OutputStreamWriterPatch(OutputStream out, String charset) throws UnsupportedEncodingException {
        os = out;
        enc = Charsets.check(charset);
    }

    public OutputStreamWriterPatch(OutputStream out, Charset charset) {
        os = out;
        enc = charset.displayName();
    }

    @Override
    public void write(String text, int offset, int length) throws IOException {
        String part = text.substring(offset, offset + length);
        if (length == 0) {
            return;
        }
        if (pending != 0) {
            part = pending + part;
        }
        char last = part.charAt(part.length() - 1);
        pending = Character.isHighSurrogate(last) ? last : 0;
        byte[] bytes = part.substring(0, part.length() - (pending != 0 ? 1 : 0)).getBytes(enc);
        os.write(bytes);
        if (bytes.length > 1) {
            enc = Charsets.continuation(bytes, enc);
        }
    }
}
