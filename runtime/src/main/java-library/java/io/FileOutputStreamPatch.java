package java.io;

import jdk.internal.misc.FileCalls;

class FileOutputStreamPatch {
    @Existing
    private FileDescriptorPatch fd;

    @Replaces
    private void open0(String name, boolean append) throws FileNotFoundException {
        fd.open(name, FileCalls.WRITE | FileCalls.CREATE | (append ? FileCalls.APPEND : FileCalls.TRUNCATE));
    }

    @Replaces
    private void write(int b, boolean append) throws IOException {
        fd.write(b);
    }

    @Replaces
    private void writeBytes(byte[] bytes, int offset, int length, boolean append) throws IOException {
        fd.write(bytes, offset, length);
    }
}
