package java.io;

import jdk.internal.misc.Descriptors;
import jdk.internal.misc.Failures;

/** Under {@code System.in}. A {@code FileInputStream} would keep {@code System} from being set up during translation. */
public final class StandardInput extends InputStream {
    private volatile int descriptor;

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return Descriptors.read(descriptor, bytes, offset, length);
    }

    @Override
    public int available() throws IOException {
        return Failures.checked(Descriptors.available(Descriptors.requireOpen(descriptor)));
    }

    @Override
    public void close() throws IOException {
        descriptor = Descriptors.CLOSED;
        Failures.checked(Descriptors.close(0));
    }
}
