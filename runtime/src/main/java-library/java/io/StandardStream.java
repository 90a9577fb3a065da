package java.io;

import jdk.internal.misc.Descriptors;
import jdk.internal.misc.Failures;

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
        Descriptors.checkRange(bytes, offset, length);
        if (!log(bytes, offset, length)) {
            Descriptors.writeAll(descriptor, bytes, offset, length);
        }
    }

    @Override
    public void close() throws IOException {
        Failures.checked(Descriptors.close(descriptor));
    }

    /** False where there is no system log. */
    private static native boolean log(byte[] bytes, int offset, int length);
}
