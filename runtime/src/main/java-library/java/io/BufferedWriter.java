package java.io;

/** Gathers small writes into large ones. */
public class BufferedWriter extends Writer {
    private final Writer out;
    private final int size;
    private StringBuilder buffer = new StringBuilder();

    public BufferedWriter(Writer out) {
        this(out, 8192);
    }

    public BufferedWriter(Writer out, int size) {
        super(out);
        if (size <= 0) {
            throw new IllegalArgumentException("Buffer size <= 0");
        }
        this.out = out;
        this.size = size;
    }

    private StringBuilder buffer() throws IOException {
        if (buffer == null) {
            throw new IOException("Stream closed");
        }
        return buffer;
    }

    private void drain() throws IOException {
        out.write(buffer().toString());
        buffer.setLength(0);
    }

    @Override
    public synchronized void write(char[] chars, int offset, int length) throws IOException {
        if (buffer().append(chars, offset, length).length() >= size) {
            drain();
        }
    }

    public void newLine() throws IOException {
        write("\n");
    }

    @Override
    public synchronized void flush() throws IOException {
        drain();
        out.flush();
    }

    @Override
    public synchronized void close() throws IOException {
        if (buffer != null) {
            try (Writer closed = out) {
                closed.write(buffer.toString());
            } finally {
                buffer = null;
            }
        }
    }
}
