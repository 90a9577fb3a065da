package java.io;

import jdk.internal.misc.Descriptors;

final class FileCleanablePatch {
    @Replaces
    private static void cleanupClose0(int descriptor, long handle) {
        Descriptors.close(descriptor);
    }
}
