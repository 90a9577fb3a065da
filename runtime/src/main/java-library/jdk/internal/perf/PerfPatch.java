package jdk.internal.perf;

import java.nio.ByteBuffer;

/** No tool watches a program's counters. */
final class PerfPatch {
    public ByteBuffer createLong(String name, int variability, int units, long value) {
        return ByteBuffer.allocate(Long.BYTES);
    }
}
