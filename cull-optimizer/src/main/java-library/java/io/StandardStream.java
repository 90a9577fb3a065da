package java.io;

/** Standard output or standard error, unbuffered as on a JVM. In an iOS app both go to the system's log. */
public final class StandardStream extends OutputStream {
    private final int descriptor;

    public StandardStream(int descriptor) {
        this.descriptor = descriptor;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (offset < 0 || length < 0 || offset > bytes.length - length) {
            throw new IndexOutOfBoundsException();
        }
        if (!writeAll(descriptor, bytes, offset, length)) {
            throw new IOException("Cannot write to the standard stream");
        }
    }

    private static native boolean writeAll(int descriptor, byte[] bytes, int offset, int length);
}
