package java.io;

/** Reads a file descriptor. {@code System.in} is one, since a program may bring its own {@code FileInputStream}. */
public class DescriptorInput extends InputStream {
    private volatile int descriptor;

    public DescriptorInput(int descriptor) {
        this.descriptor = descriptor;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        Descriptor.checkRange(bytes.length, offset, length);
        int count = Descriptor.checked(Descriptor.read(Descriptor.requireOpen(descriptor), bytes, offset, length));
        return count == 0 && length > 0 ? -1 : count;
    }

    @Override
    public int available() throws IOException {
        return Descriptor.available(Descriptor.requireOpen(descriptor));
    }

    @Override
    public synchronized void close() throws IOException {
        int open = descriptor;
        descriptor = Descriptor.CLOSED;
        Descriptor.checked(open == Descriptor.CLOSED ? 0 : Descriptor.close(open));
    }
}
