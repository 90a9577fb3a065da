package java.nio;

import java.io.FileDescriptor;

/** What file channels need of a buffer's insides. */
public final class Buffers {
    private Buffers() {}

    /** Null for a direct buffer. */
    public static Object baseOf(ByteBuffer buffer) {
        return buffer.hb;
    }

    /** The offset in the base, or else the address, of the byte at that index. */
    public static long placeOf(ByteBuffer buffer, int index) {
        return buffer.address + index;
    }

    /** @param unmapper runs once the buffer is unreachable; null for none */
    public static MappedByteBuffer mapped(
            long address, int size, boolean isWritable, FileDescriptor file, Runnable unmapper) {
        return (MappedByteBuffer) DirectByteBufferPatch.mapped(address, size, isWritable, file, unmapper);
    }
}
