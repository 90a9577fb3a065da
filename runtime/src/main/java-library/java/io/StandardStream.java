package java.io;

/** Standard output or standard error, unbuffered as on a JVM. In an iOS app both go to the system's log. */
public final class StandardStream extends OutputStream {
    private final int descriptor;

    public StandardStream(int descriptor) {
        this.descriptor = descriptor;
    }

    public static PrintStream printingTo(OutputStream out) {
        return (PrintStream) (Object) new Utf8PrintStream(out);
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        Descriptor.checkRange(bytes.length, offset, length);
        if (!log(bytes, offset, length)) {
            Descriptor.writeAll(descriptor, bytes, offset, length);
        }
    }

    /** False where there is no system log. */
    private static native boolean log(byte[] bytes, int offset, int length);
}
