package sun.nio.fs;

import java.io.IOException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.CopyOption;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import jdk.internal.misc.Descriptors;
import jdk.internal.misc.Failures;
import jdk.internal.misc.FileCalls;
import jdk.internal.misc.FileStatus;

/** One copy or move. One that fails leaves no part of a target behind. */
final class Copying {
    private static final int BUFFER_SIZE = 128 * 1024;

    private final UnixPath source;
    private final UnixPath target;
    private final byte[] from;
    private final byte[] to;
    private boolean replaces;
    private boolean isAtomic;
    private boolean followsLink;
    private boolean keepsAttributes;

    Copying(UnixPath source, UnixPath target, boolean moves, CopyOption[] options) {
        this.source = source;
        this.target = target;
        from = source.getByteArrayForSysCalls();
        to = target.getByteArrayForSysCalls();
        followsLink = !moves;
        keepsAttributes = moves;
        for (CopyOption option : options) {
            if (Objects.requireNonNull(option) == StandardCopyOption.REPLACE_EXISTING) {
                replaces = true;
            } else if (option == LinkOption.NOFOLLOW_LINKS) {
                followsLink = false;
            } else if (option == StandardCopyOption.ATOMIC_MOVE && moves) {
                isAtomic = true;
            } else if (option == StandardCopyOption.COPY_ATTRIBUTES && !moves) {
                keepsAttributes = true;
            } else {
                throw new UnsupportedOperationException("Unsupported " + (moves ? "" : "copy ") + "option: " + option);
            }
        }
    }

    void copy() throws IOException {
        FileStatus original = PathAttributes.of(source, followsLink).status;
        FileStatus existing = new FileStatus(to, false);
        if (isNeeded(original, existing)) {
            makeCopy(original, existing.exists());
        }
    }

    void move() throws IOException {
        if (isAtomic) {
            int result = FileCalls.rename(from, to);
            if (result == Failures.OTHER_DEVICE) {
                throw new AtomicMoveNotSupportedException(
                        source.toString(), target.toString(), Failures.describe(result));
            }
            PathFailures.checked(result, source, target);
            return;
        }
        FileStatus original = PathAttributes.of(source, false).status;
        FileStatus existing = new FileStatus(to, false);
        if (!isNeeded(original, existing)) {
            return;
        }
        // Renaming replaces a file with a file, so there is no moment without a target.
        boolean goesFirst = existing.exists() && (existing.isFolder() || original.isFolder());
        if (goesFirst) {
            Files.delete(target);
        }
        int result = FileCalls.rename(from, to);
        if (result != Failures.OTHER_DEVICE) {
            PathFailures.checked(result, source, target);
            return;
        }
        makeCopy(original, existing.exists() && !goesFirst);
        try {
            Files.delete(source);
        } catch (IOException e) {
            FileCalls.remove(to);
            throw e;
        }
    }

    private boolean isNeeded(FileStatus original, FileStatus existing) throws IOException {
        if (existing.exists() && existing.isSameFileAs(original)) {
            return false;
        }
        if (existing.exists() && !replaces) {
            throw new FileAlreadyExistsException(target.toString());
        }
        return true;
    }

    private void makeCopy(FileStatus original, boolean isTaken) throws IOException {
        // A source that cannot be read must not cost the old target.
        int input = original.isFile() ? PathFailures.checked(FileCalls.open(from, FileCalls.READ, 0), source) : -1;
        try {
            if (isTaken) {
                Files.delete(target);
            }
            if (original.isFile()) {
                copyContents(input, original.permissions());
            } else if (original.isLink()) {
                Files.createSymbolicLink(target, Files.readSymbolicLink(source));
            } else if (original.isFolder()) {
                PathFailures.checked(FileCalls.makeFolder(to, original.permissions()), target);
            } else {
                int mode = (int) original.get(FileStatus.MODE);
                PathFailures.checked(FileCalls.makeSpecial(to, mode, original.get(FileStatus.SPECIAL_DEVICE)), target);
            }
        } finally {
            if (input >= 0) {
                Descriptors.close(input);
            }
        }
        if (keepsAttributes) {
            copyAttributes(original);
        }
    }

    private void copyContents(int input, int permissions) throws IOException {
        byte[] buffer = new byte[BUFFER_SIZE];
        int options = FileCalls.WRITE | FileCalls.CREATE | FileCalls.EXCLUSIVELY;
        int output = PathFailures.checked(FileCalls.open(to, options, permissions), target);
        try {
            try {
                for (int count; (count = Descriptors.read(input, buffer, 0, buffer.length)) > 0; ) {
                    Descriptors.writeAll(output, buffer, 0, count);
                }
            } finally {
                Failures.checked(Descriptors.close(output));
            }
        } catch (IOException e) {
            FileCalls.remove(to);
            throw new FileSystemException(source.toString(), target.toString(), e.getMessage());
        }
    }

    /** As far as the process may. A copy with another owner does not get the bits that would run it as that owner. */
    private void copyAttributes(FileStatus original) {
        int user = (int) original.get(FileStatus.USER);
        boolean keepsOwners = FileCalls.setOwners(to, false, user, (int) original.get(FileStatus.GROUP)) == 0;
        if (!original.isLink()) {
            FileCalls.setPermissions(to, original.permissions() & (keepsOwners ? -1 : FileCalls.NEW_FOLDER));
        }
        FileCalls.setTimes(
                to,
                false,
                original.get(FileStatus.ACCESSED),
                original.nanosOf(FileStatus.ACCESSED),
                original.get(FileStatus.MODIFIED),
                original.nanosOf(FileStatus.MODIFIED));
    }
}
