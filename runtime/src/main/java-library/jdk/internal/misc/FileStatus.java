package jdk.internal.misc;

import java.io.IOException;

/** What the system knows of a file. Every fact is 0 if asking failed. */
public final class FileStatus {
    public static final int MODE = 0;
    public static final int SIZE = 1;
    public static final int DEVICE = 2;
    public static final int NODE = 3;
    public static final int LINKS = 4;
    public static final int USER = 5;
    public static final int GROUP = 6;
    public static final int SPECIAL_DEVICE = 7;

    // Seconds since 1970, each followed by its nanoseconds.
    public static final int ACCESSED = 8;
    public static final int MODIFIED = 10;
    public static final int CHANGED = 12;
    public static final int CREATED = 14;

    private static final int KIND = 0170000;

    private final long[] facts = new long[CREATED + 2];

    /** 0, or one of the {@link Failures}. */
    public final int failure;

    public FileStatus(byte[] path, boolean followsLink) {
        failure = FileCalls.status(path, followsLink, facts);
    }

    public FileStatus(int descriptor) {
        failure = FileCalls.status(descriptor, facts);
    }

    public FileStatus checked() throws IOException {
        Failures.checked(failure);
        return this;
    }

    public long get(int fact) {
        return facts[fact];
    }

    public int nanosOf(int time) {
        return (int) facts[time + 1];
    }

    public boolean exists() {
        return failure == 0;
    }

    public boolean isFile() {
        return (facts[MODE] & KIND) == 0100000;
    }

    public boolean isFolder() {
        return (facts[MODE] & KIND) == 040000;
    }

    public boolean isLink() {
        return (facts[MODE] & KIND) == 0120000;
    }

    /** A pipe, a socket or a device. */
    public boolean isSpecial() {
        return !isFile() && !isFolder() && !isLink();
    }

    public int permissions() {
        return (int) facts[MODE] & ~KIND;
    }

    public boolean isSameFileAs(FileStatus other) {
        return facts[DEVICE] == other.facts[DEVICE] && facts[NODE] == other.facts[NODE];
    }
}
