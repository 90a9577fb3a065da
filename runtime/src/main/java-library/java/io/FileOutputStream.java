package java.io;

/** Writes a file, unbuffered. */
public class FileOutputStream extends OutputStream {
    private volatile int descriptor;

    public FileOutputStream(String name) throws FileNotFoundException {
        this(name, false);
    }

    public FileOutputStream(String name, boolean append) throws FileNotFoundException {
        this(new File(name), append);
    }

    public FileOutputStream(File file) throws FileNotFoundException {
        this(file, false);
    }

    public FileOutputStream(File file, boolean append) throws FileNotFoundException {
        descriptor = Descriptor.openFile(file, append ? Descriptor.APPEND : Descriptor.REPLACE);
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        Descriptor.checkRange(bytes.length, offset, length);
        Descriptor.writeAll(Descriptor.requireOpen(descriptor), bytes, offset, length);
    }

    @Override
    public synchronized void close() throws IOException {
        int open = descriptor;
        descriptor = Descriptor.CLOSED;
        Descriptor.checked(open == Descriptor.CLOSED ? 0 : Descriptor.close(open));
    }
}
