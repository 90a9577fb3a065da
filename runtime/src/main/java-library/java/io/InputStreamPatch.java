package java.io;

/** Adds the methods that read a whole stream. */
abstract class InputStreamPatch implements Closeable {
    @Existing
    public native int read(byte[] bytes, int offset, int length) throws IOException;

    public long transferTo(OutputStream out) throws IOException {
        byte[] buffer = new byte[8192];
        long total = 0;
        for (int count; (count = read(buffer, 0, buffer.length)) >= 0; total += count) {
            out.write(buffer, 0, count);
        }
        return total;
    }

    public byte[] readAllBytes() throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        transferTo(all);
        return all.toByteArray();
    }
}
