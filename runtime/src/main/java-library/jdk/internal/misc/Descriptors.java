package jdk.internal.misc;

import dev.winnow.runtime.Contract;
import java.io.IOException;

/**
 * The system's calls on any file descriptor, which fail as {@link Failures} says. Bytes are at an offset in an object, or
 * at an address where the object is null.
 */
public final class Descriptors {
    /** Stands for a descriptor that was closed, whose number may have passed to another file. */
    public static final int CLOSED = -1;

    /** As a position: wherever the descriptor stands, and moving it on. */
    public static final long CURRENT = -1;

    public static final int FROM_START = 0;
    public static final int FROM_HERE = 1;
    public static final int FROM_END = 2;

    private Descriptors() {}

    public static int requireOpen(int descriptor) throws IOException {
        if (descriptor == CLOSED) {
            throw new IOException("Stream Closed");
        }
        return descriptor;
    }

    public static void checkRange(byte[] bytes, int offset, int length) {
        if (offset > bytes.length - length || offset < 0 || length < 0) {
            throw new IndexOutOfBoundsException();
        }
    }

    /** As {@link InputStream#read(byte[], int, int)}. */
    public static int read(int descriptor, byte[] bytes, int offset, int length) throws IOException {
        checkRange(bytes, offset, length);
        if (length == 0) {
            return 0;
        }
        int count = Failures.checked(read(requireOpen(descriptor), bytes, placeOf(offset), length, CURRENT));
        return count == 0 ? -1 : count;
    }

    public static void writeAll(int descriptor, byte[] bytes, int offset, int length) throws IOException {
        checkRange(bytes, offset, length);
        for (int end = offset + length; offset < end; ) {
            offset += Failures.checked(write(requireOpen(descriptor), bytes, placeOf(offset), end - offset, CURRENT));
        }
    }

    private static long placeOf(int index) {
        return (long) Contract.ARRAY_ELEMENTS_AT + index;
    }

    public static native int read(int descriptor, Object base, long at, int count, long position);

    public static native int write(int descriptor, Object base, long at, int count, long position);

    public static native long seek(int descriptor, long offset, int origin);

    public static native int available(int descriptor);

    /** Whether a read, or a short write, would not block. */
    public static native boolean awaitReady(int descriptor, boolean toWrite, int millis);

    public static native int close(int descriptor);

    public static native boolean isTerminal(int descriptor);

    /** Gives 1 if the terminal showed what is typed until now, and 0 if it did not. */
    public static native int echo(int descriptor, boolean on);
}
