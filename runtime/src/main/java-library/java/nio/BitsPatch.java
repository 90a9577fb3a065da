package java.nio;

import jdk.internal.misc.Failures;

class BitsPatch {
    @Existing
    private static native boolean tryReserveMemory(long size, long capacity);

    @Replaces
    static void reserveMemory(long size, long capacity) {
        if (!tryReserveMemory(size, capacity)) {
            Failures.reclaim();
            if (!tryReserveMemory(size, capacity)) {
                throw new OutOfMemoryError("Cannot reserve " + size + " bytes of direct buffer memory");
            }
        }
    }
}
