package java.io;

import java.lang.ref.Reference;
import jdk.internal.misc.Descriptors;
import jdk.internal.misc.Failures;
import jdk.internal.misc.FileCalls;
import jdk.internal.misc.FileStatus;

/** Does the work of the file streams. The fences keep a descriptor from being closed as unreachable during a call. */
final class FileDescriptorPatch {
    @Existing
    private int fd;

    @Existing
    private boolean append;

    @Replaces
    private static long getHandle(int descriptor) {
        return -1;
    }

    @Replaces
    private static boolean getAppend(int descriptor) {
        return false;
    }

    void open(String path, int options) throws FileNotFoundException {
        int opened = FileCalls.open(path.getBytes(), options, FileCalls.NEW_FILE);
        if (opened >= 0 && options == FileCalls.READ && new FileStatus(opened).isFolder()) {
            Descriptors.close(opened);
            opened = Failures.IS_A_FOLDER;
        }
        if (opened < 0) {
            throw new FileNotFoundException(path + " (" + Failures.describe(opened) + ")");
        }
        fd = opened;
        append = (options & FileCalls.APPEND) != 0;
    }

    int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    int read(byte[] bytes, int offset, int length) throws IOException {
        int count = Descriptors.read(fd, bytes, offset, length);
        Reference.reachabilityFence(this);
        return count;
    }

    void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    void write(byte[] bytes, int offset, int length) throws IOException {
        Descriptors.writeAll(fd, bytes, offset, length);
        Reference.reachabilityFence(this);
    }

    int available() throws IOException {
        return (int) checked(Descriptors.available(number()));
    }

    long position() throws IOException {
        return seek(0, Descriptors.FROM_HERE);
    }

    long seek(long offset, int origin) throws IOException {
        return checked(Descriptors.seek(number(), offset, origin));
    }

    FileStatus status() throws IOException {
        FileStatus status = new FileStatus(number());
        checked(status.failure);
        return status;
    }

    long length() throws IOException {
        return status().get(FileStatus.SIZE);
    }

    void setLength(long length) throws IOException {
        long position = position();
        checked(FileCalls.setSize(number(), length));
        if (position > length) {
            seek(length, Descriptors.FROM_START);
        }
    }

    public void sync() throws SyncFailedException {
        int result = FileCalls.sync(fd);
        Reference.reachabilityFence(this);
        if (result < 0) {
            throw new SyncFailedException("sync failed");
        }
    }

    @Replaces
    private void close0() throws IOException {
        int open = fd;
        fd = Descriptors.CLOSED;
        if (open != Descriptors.CLOSED) {
            checked(Descriptors.close(open));
        }
    }

    private int number() throws IOException {
        return Descriptors.requireOpen(fd);
    }

    private long checked(long result) throws IOException {
        Reference.reachabilityFence(this);
        return Failures.checked(result);
    }
}
