package sun.nio.fs;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import jdk.internal.misc.Failures;

/** The exceptions of {@code java.nio.file} for the system's {@link Failures}. */
final class PathFailures {
    private PathFailures() {}

    static int checked(int result, UnixPath path) throws IOException {
        return checked(result, path, null);
    }

    static int checked(int result, UnixPath path, UnixPath other) throws IOException {
        if (result < 0) {
            throw exception(result, path.toString(), other == null ? null : other.toString());
        }
        return result;
    }

    static IOException exception(int failure, String path, String other) {
        return switch (failure) {
            case Failures.NO_ENTRY -> new NoSuchFileException(path, other, null);
            case Failures.DENIED -> new AccessDeniedException(path, other, null);
            case Failures.EXISTS -> new FileAlreadyExistsException(path, other, null);
            default -> {
                String hint = Failures.isLoop(failure) ? " or unable to access attributes of symbolic link" : "";
                yield new FileSystemException(path, other, Failures.describe(failure) + hint);
            }
        };
    }
}
