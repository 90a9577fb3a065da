package java.nio;

import java.io.FileDescriptor;
import java.lang.foreign.MemorySegmentPatch;
import jdk.internal.access.foreign.MemorySegmentProxyPatch;

class DirectByteBufferRPatch {
    @OnJdk(to = 18)
    @Existing
    DirectByteBufferRPatch(
            int size,
            long address,
            FileDescriptor file,
            Runnable unmapper,
            boolean isSync,
            MemorySegmentProxyPatch segment) {}

    @OnJdk(from = 19)
    @Existing
    DirectByteBufferRPatch(
            int size,
            long address,
            FileDescriptor file,
            Runnable unmapper,
            boolean isSync,
            MemorySegmentPatch segment) {}
}
