package sun.nio.fs;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.Set;
import jdk.internal.misc.Failures;
import jdk.internal.misc.FileCalls;
import sun.nio.ch.FileChannelImpl;

/** Opens a path as a channel. */
final class Opening {
    /** Not one of the system's options: the file loses its name as soon as it is open. */
    private static final int DELETE = 1 << 30;

    private Opening() {}

    static FileChannel open(UnixPath path, Set<? extends OpenOption> options, int permissions) throws IOException {
        int bits = 0;
        for (OpenOption option : options) {
            bits |= bitsOf(Objects.requireNonNull(option));
        }
        if ((bits & FileCalls.APPEND) != 0 && (bits & (FileCalls.READ | FileCalls.TRUNCATE)) != 0) {
            throw new IllegalArgumentException(
                    ((bits & FileCalls.READ) != 0 ? "READ + APPEND" : "APPEND + TRUNCATE_EXISTING") + " not allowed");
        }
        if ((bits & FileCalls.WRITE) == 0) {
            bits = bits & ~(FileCalls.CREATE | FileCalls.EXCLUSIVELY | FileCalls.TRUNCATE) | FileCalls.READ;
        }
        int descriptor = FileCalls.open(path.getByteArrayForSysCalls(), bits & ~DELETE, permissions);
        if ((bits & FileCalls.NO_LINK) != 0 && Failures.isLoop(descriptor)) {
            throw new IOException(Failures.describe(descriptor) + " (NOFOLLOW_LINKS specified)");
        }
        boolean isTaken = descriptor == Failures.IS_A_FOLDER && (bits & FileCalls.EXCLUSIVELY) != 0;
        PathFailures.checked(isTaken ? Failures.EXISTS : descriptor, path);
        if ((bits & DELETE) != 0) {
            FileCalls.remove(path.getByteArrayForSysCalls());
        }
        return FileChannelImpl.owning(descriptor, bits);
    }

    private static int bitsOf(OpenOption option) {
        if (option == LinkOption.NOFOLLOW_LINKS) {
            return FileCalls.NO_LINK;
        }
        if (!(option instanceof StandardOpenOption standard)) {
            throw new UnsupportedOperationException(option + " not supported");
        }
        return switch (standard) {
            case READ -> FileCalls.READ;
            case WRITE -> FileCalls.WRITE;
            case APPEND -> FileCalls.WRITE | FileCalls.APPEND;
            case TRUNCATE_EXISTING -> FileCalls.TRUNCATE;
            case CREATE -> FileCalls.CREATE;
            case CREATE_NEW -> FileCalls.CREATE | FileCalls.EXCLUSIVELY;
            case DELETE_ON_CLOSE -> DELETE | FileCalls.NO_LINK;
            case SYNC -> FileCalls.SYNC;
            case DSYNC -> FileCalls.SYNC_DATA;
            default -> 0;
        };
    }
}
