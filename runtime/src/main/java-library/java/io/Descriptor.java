package java.io;

/** The system's file descriptors. A native method gives a failure as a negative number. */
final class Descriptor {
    static final int READ = 0;
    static final int REPLACE = 1;
    static final int APPEND = 2;
    static final int CREATE = 3;

    /** Stands for a descriptor that was closed, whose number may have passed to another file. */
    static final int CLOSED = -1;

    private Descriptor() {}

    static int openFile(File file, int mode) throws FileNotFoundException {
        int descriptor = open(file.getPath(), mode);
        if (descriptor < 0) {
            throw new FileNotFoundException(file.getPath() + " (" + describe(descriptor) + ")");
        }
        return descriptor;
    }

    static int requireOpen(int descriptor) throws IOException {
        if (descriptor == CLOSED) {
            throw new IOException("Stream Closed");
        }
        return descriptor;
    }

    static int checked(int result) throws IOException {
        if (result < 0) {
            throw new IOException(describe(result));
        }
        return result;
    }

    static void checkRange(int capacity, int offset, int length) {
        if (offset < 0 || length < 0 || offset > capacity - length) {
            throw new IndexOutOfBoundsException();
        }
    }

    static void writeAll(int descriptor, byte[] bytes, int offset, int length) throws IOException {
        for (int end = offset + length; offset < end; ) {
            offset += checked(write(descriptor, bytes, offset, end - offset));
        }
    }

    static native int open(String path, int mode);

    static native int read(int descriptor, byte[] bytes, int offset, int length);

    private static native int write(int descriptor, byte[] bytes, int offset, int length);

    static native int available(int descriptor);

    static native int close(int descriptor);

    static native boolean saysItExists(int failure);

    private static native String describe(int failure);
}
