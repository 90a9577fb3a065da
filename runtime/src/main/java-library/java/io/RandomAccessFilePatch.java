package java.io;

import jdk.internal.misc.Descriptors;
import jdk.internal.misc.FileCalls;

class RandomAccessFilePatch {
    // The bits of the JDK's mode.
    private static final int WRITES = 2;
    private static final int SYNCS = 4;
    private static final int SYNCS_DATA = 8;

    @Existing
    private FileDescriptorPatch fd;

    @Replaces
    private void open0(String name, int mode) throws FileNotFoundException {
        int options = FileCalls.READ
                | ((mode & WRITES) == 0 ? 0 : FileCalls.WRITE | FileCalls.CREATE)
                | ((mode & SYNCS) == 0 ? 0 : FileCalls.SYNC)
                | ((mode & SYNCS_DATA) == 0 ? 0 : FileCalls.SYNC_DATA);
        fd.open(name, options);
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
    private void write0(int b) throws IOException {
        fd.write(b);
    }

    @Replaces
    private void writeBytes(byte[] bytes, int offset, int length) throws IOException {
        fd.write(bytes, offset, length);
    }

    @Replaces
    private void seek0(long position) throws IOException {
        fd.seek(position, Descriptors.FROM_START);
    }

    public long getFilePointer() throws IOException {
        return fd.position();
    }

    public long length() throws IOException {
        return fd.length();
    }

    public void setLength(long length) throws IOException {
        fd.setLength(length);
    }
}
