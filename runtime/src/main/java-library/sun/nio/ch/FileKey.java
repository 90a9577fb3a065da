package sun.nio.ch;

import java.io.FileDescriptor;
import java.io.IOException;
import jdk.internal.access.SharedSecrets;
import jdk.internal.misc.FileStatus;

/** Tells which channels of this process are on one file, for the table of its locks. */
public final class FileKey {
    private final FileStatus status;

    private FileKey(FileStatus status) {
        this.status = status;
    }

    public static FileKey create(FileDescriptor file) throws IOException {
        return new FileKey(
                new FileStatus(SharedSecrets.getJavaIOFileDescriptorAccess().get(file)).checked());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FileKey key && key.status.isSameFileAs(status);
    }

    @Override
    public int hashCode() {
        return (int) status.get(FileStatus.NODE);
    }
}
