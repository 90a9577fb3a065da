package java.nio;

import java.io.FileDescriptor;
import java.io.IOException;
import java.io.UncheckedIOException;
import jdk.internal.misc.Failures;
import jdk.internal.misc.FileCalls;

/** The JDK's methods align addresses to the size of a page, which is not known during translation. */
class MappedMemoryUtilsPatch {
    @Replaces
    static boolean isLoaded(long address, boolean isSync, long size) {
        return FileCalls.isLoaded(address, size);
    }

    @Replaces
    static void load(long address, boolean isSync, long size) {
        FileCalls.loadMapped(address, size);
    }

    @Replaces
    static void force(FileDescriptor file, long address, boolean isSync, long index, long length) {
        try {
            Failures.checked(FileCalls.forceMapped(address + index, length));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
