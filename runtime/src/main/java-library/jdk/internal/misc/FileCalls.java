package jdk.internal.misc;

/**
 * The system's calls on files, which fail as {@link Failures} says. A call that gives a name puts it into an array and
 * returns its length.
 */
public final class FileCalls {
    // How to open a file.
    public static final int READ = 1;
    public static final int WRITE = 1 << 1;
    public static final int APPEND = 1 << 2;
    public static final int TRUNCATE = 1 << 3;
    public static final int CREATE = 1 << 4;
    public static final int EXCLUSIVELY = 1 << 5;
    public static final int SYNC = 1 << 6;
    public static final int SYNC_DATA = 1 << 7;
    public static final int NO_LINK = 1 << 8;

    // The bits of a permission, as the last digit of a mode has them.
    public static final int MAY_READ = 4;
    public static final int MAY_WRITE = 2;
    public static final int MAY_EXECUTE = 1;

    // The permissions of what is new, of which the process's mask takes some away.
    public static final int NEW_FILE = 0666;
    public static final int NEW_FOLDER = 0777;

    // The facts of a volume.
    public static final int TOTAL_SPACE = 0;
    public static final int FREE_SPACE = 1;
    public static final int USABLE_SPACE = 2;
    public static final int BLOCK_SIZE = 3;
    public static final int IS_READ_ONLY = 4;
    public static final int VOLUME_FACTS = 5;

    /** Room for any path or name. */
    public static final int LONGEST_PATH = 4096;

    /** As an owner, or as the nanoseconds of a time: leave it as it is. */
    public static final int UNCHANGED = -1;

    private FileCalls() {}

    public static int open(byte[] path, int options, int permissions) {
        int descriptor = openOnce(path, options, permissions);
        return Failures.reclaimedFor(descriptor) ? openOnce(path, options, permissions) : descriptor;
    }

    public static long openFolder(byte[] path) {
        long folder = openFolderOnce(path);
        return Failures.reclaimedFor(folder) ? openFolderOnce(path) : folder;
    }

    /** Gives the address of the byte at {@code start}. */
    public static long map(int descriptor, long start, long size, boolean isWritable, boolean isShared) {
        long address = mapOnce(descriptor, start, size, isWritable, isShared);
        return Failures.reclaimedFor(address) ? mapOnce(descriptor, start, size, isWritable, isShared) : address;
    }

    private static native int openOnce(byte[] path, int options, int permissions);

    static native int status(byte[] path, boolean followsLink, long[] facts);

    public static native int volume(byte[] path, long[] facts);

    public static native int longestName(byte[] folder);

    public static native int access(byte[] path, int permission);

    public static native int setPermissions(byte[] path, int permissions);

    public static native int setOwners(byte[] path, boolean followsLink, int user, int group);

    public static native int setTimes(
            byte[] path, boolean followsLink, long accessed, int accessedNanos, long modified, int modifiedNanos);

    public static native int makeFolder(byte[] path, int permissions);

    /** Makes a pipe or a device. */
    public static native int makeSpecial(byte[] path, int mode, long device);

    /** Takes a file, a link or an empty folder. */
    public static native int remove(byte[] path);

    public static native int rename(byte[] source, byte[] target);

    public static native int link(byte[] link, byte[] target, boolean isSymbolic);

    public static native int readLink(byte[] link, byte[] target);

    public static native int realPath(byte[] path, byte[] real);

    private static native long openFolderOnce(byte[] path);

    /** Skips "." and "..", and gives 0 at the end. */
    public static native int nextEntry(long folder, byte[] name);

    public static native void closeFolder(long folder);

    static native int status(int descriptor, long[] facts);

    public static native int setPermissions(int descriptor, int permissions);

    public static native int setSize(int descriptor, long size);

    public static native int sync(int descriptor);

    /** As {@link #sync}, but through the drive's own cache where that takes another call. */
    public static native int force(int descriptor, boolean withMetadata);

    /**
     * Does not wait, but fails with {@link Failures#DENIED} if another process is in the way.
     *
     * @param access {@link #READ} to share the range, {@link #WRITE} to have it alone, or 0 to let it go
     */
    public static native int lock(int descriptor, int access, long start, long size);

    private static native long mapOnce(int descriptor, long start, long size, boolean isWritable, boolean isShared);

    public static native void unmap(long address, long size);

    public static native int forceMapped(long address, long size);

    public static native void loadMapped(long address, long size);

    public static native boolean isLoaded(long address, long size);
}
