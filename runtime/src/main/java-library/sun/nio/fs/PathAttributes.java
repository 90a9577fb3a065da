package sun.nio.fs;

import java.io.IOException;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.GroupPrincipal;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.UserPrincipal;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import jdk.internal.misc.FileStatus;

final class PathAttributes implements PosixFileAttributes {
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    /** The bit of the first {@link PosixFilePermission}. The others follow it downwards. */
    private static final int FIRST_PERMISSION = 0400;

    final FileStatus status;

    private PathAttributes(FileStatus status) {
        this.status = status;
    }

    static PathAttributes of(UnixPath path, boolean followsLink) throws IOException {
        FileStatus status = new FileStatus(path.getByteArrayForSysCalls(), followsLink);
        PathFailures.checked(status.failure, path);
        return new PathAttributes(status);
    }

    static int bitsOf(Set<?> permissions) {
        int bits = 0;
        for (Object permission : permissions) {
            bits |= FIRST_PERMISSION >> ((PosixFilePermission) permission).ordinal();
        }
        return bits;
    }

    static int permissionsAmong(FileAttribute<?>[] attributes, int otherwise) {
        int bits = otherwise;
        for (FileAttribute<?> attribute : attributes) {
            String name = attribute.name();
            if (!name.equals("posix:permissions") && !name.equals("unix:permissions")) {
                throw new UnsupportedOperationException("'" + name + "' not supported as initial attribute");
            }
            bits = bitsOf((Set<?>) attribute.value());
        }
        return bits;
    }

    /** Nanoseconds reach only to the year 2262, so a time beyond them loses some digits. */
    FileTime time(int which) {
        long seconds = status.get(which);
        return Math.abs(seconds) < Long.MAX_VALUE / NANOS_PER_SECOND
                ? FileTime.from(seconds * NANOS_PER_SECOND + status.nanosOf(which), TimeUnit.NANOSECONDS)
                : FileTime.from(seconds * 1_000_000 + status.nanosOf(which) / 1000, TimeUnit.MICROSECONDS);
    }

    @Override
    public FileTime lastModifiedTime() {
        return time(FileStatus.MODIFIED);
    }

    @Override
    public FileTime lastAccessTime() {
        return time(FileStatus.ACCESSED);
    }

    @Override
    public FileTime creationTime() {
        return time(FileStatus.CREATED);
    }

    @Override
    public boolean isRegularFile() {
        return status.isFile();
    }

    @Override
    public boolean isDirectory() {
        return status.isFolder();
    }

    @Override
    public boolean isSymbolicLink() {
        return status.isLink();
    }

    @Override
    public boolean isOther() {
        return status.isSpecial();
    }

    @Override
    public long size() {
        return status.get(FileStatus.SIZE);
    }

    @Override
    public Object fileKey() {
        return new UnixFileKey(status.get(FileStatus.DEVICE), status.get(FileStatus.NODE));
    }

    @Override
    public UserPrincipal owner() {
        return new Owner((int) status.get(FileStatus.USER));
    }

    @Override
    public GroupPrincipal group() {
        return new Owner.Group((int) status.get(FileStatus.GROUP));
    }

    @Override
    public Set<PosixFilePermission> permissions() {
        Set<PosixFilePermission> permissions = new HashSet<>();
        for (PosixFilePermission permission : PosixFilePermission.values()) {
            if ((status.permissions() & FIRST_PERMISSION >> permission.ordinal()) != 0) {
                permissions.add(permission);
            }
        }
        return permissions;
    }
}
