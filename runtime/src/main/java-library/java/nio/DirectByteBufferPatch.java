package java.nio;

import java.io.FileDescriptor;
import java.lang.foreign.MemorySegmentPatch;
import jdk.internal.access.foreign.MemorySegmentProxyPatch;

class DirectByteBufferPatch {
    @OnJdk(to = 18)
    @Existing
    DirectByteBufferPatch(
            int size,
            long address,
            FileDescriptor file,
            Runnable unmapper,
            boolean isSync,
            MemorySegmentProxyPatch segment) {}

    @OnJdk(from = 19)
    @Existing
    DirectByteBufferPatch(
            int size,
            long address,
            FileDescriptor file,
            Runnable unmapper,
            boolean isSync,
            MemorySegmentPatch segment) {}

    @OnJdk(to = 18)
    static Object mapped(long address, int size, boolean isWritable, FileDescriptor file, Runnable unmapper) {
        MemorySegmentProxyPatch none = null;
        return isWritable
                ? new DirectByteBufferPatch(size, address, file, unmapper, false, none)
                : new DirectByteBufferRPatch(size, address, file, unmapper, false, none);
    }

    @OnJdk(from = 19)
    static Object mapped$19(long address, int size, boolean isWritable, FileDescriptor file, Runnable unmapper) {
        MemorySegmentPatch none = null;
        return isWritable
                ? new DirectByteBufferPatch(size, address, file, unmapper, false, none)
                : new DirectByteBufferRPatch(size, address, file, unmapper, false, none);
    }
}
