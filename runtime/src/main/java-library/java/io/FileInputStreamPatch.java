package java.io;

import jdk.internal.misc.Descriptors;
import jdk.internal.misc.FileCalls;

class FileInputStreamPatch {
    @Existing
    private FileDescriptorPatch fd;

    @Replaces
    private void open0(String name) throws FileNotFoundException {
        fd.open(name, FileCalls.READ);
    }

    @Replaces
    private int read0() throws IOException {
        return fd.read();
    }

    @Replaces
    private int readBytes(byte[] bytes, int offset, int length) throws IOException {
        return fd.read(bytes, offset, length);
    }

    @Replaces
    private long length0() throws IOException {
        return fd.length();
    }

    @Replaces
    private long position0() throws IOException {
        return fd.position();
    }

    @Replaces
    private long skip0(long count) throws IOException {
        long start = fd.position();
        return fd.seek(count, Descriptors.FROM_HERE) - start;
    }

    @Replaces
    private int available0() throws IOException {
        return fd.available();
    }

    @OnJdk(from = 24)
    @Replaces
    private boolean isRegularFile0(FileDescriptorPatch descriptor) throws IOException {
        return descriptor.status().isFile();
    }
}
