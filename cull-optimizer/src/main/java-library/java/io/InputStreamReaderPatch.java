package java.io;

/** The library's reader decodes the whole stream on the first read. */
abstract class InputStreamReaderPatch extends Reader {
    private InputStream internal;
    private String enc;

    public InputStreamReaderPatch(InputStream in, String charset) throws UnsupportedEncodingException {
        internal = in;
        enc = Charsets.check(charset);
    }

    private static char[] bytesToChars(byte[] bytes, int offset, int length, String charset)
            throws UnsupportedEncodingException {
        return Charsets.decode(bytes, offset, length, charset);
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
