package sun.nio.fs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileStore;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.FileStoreAttributeView;
import java.util.Objects;
import jdk.internal.misc.FileCalls;
import jdk.internal.misc.FileStatus;

/** The file system that holds a path. Its name is the folder where it is mounted. */
final class Volume extends FileStore {
    private final long device;
    private final UnixPath top;

    Volume(UnixPath path) throws IOException {
        UnixPath inside = (UnixPath) path.toRealPath();
        device = deviceOf(inside);
        while (inside.getParent() != null && deviceOf(inside.getParent()) == device) {
            inside = inside.getParent();
        }
        top = inside;
    }

    private static long deviceOf(UnixPath path) throws IOException {
        return PathAttributes.of(path, true).status.get(FileStatus.DEVICE);
    }

    private long fact(int which) throws IOException {
        long[] facts = new long[FileCalls.VOLUME_FACTS];
        PathFailures.checked(FileCalls.volume(top.asByteArray(), facts), top);
        return facts[which];
    }

    @Override
    public String name() {
        return top.toString();
    }

    @Override
    public String type() {
        return "unknown";
    }

    @Override
    public boolean isReadOnly() {
        try {
            return fact(FileCalls.IS_READ_ONLY) != 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public long getTotalSpace() throws IOException {
        return fact(FileCalls.TOTAL_SPACE);
    }

    @Override
    public long getUsableSpace() throws IOException {
        return fact(FileCalls.USABLE_SPACE);
    }

    @Override
    public long getUnallocatedSpace() throws IOException {
        return fact(FileCalls.FREE_SPACE);
    }

    @Override
    public long getBlockSize() throws IOException {
        return fact(FileCalls.BLOCK_SIZE);
    }

    @Override
    public boolean supportsFileAttributeView(Class<? extends FileAttributeView> type) {
        return top.getFileSystem().provider().getFileAttributeView(top, type) != null;
    }

    @Override
    public boolean supportsFileAttributeView(String name) {
        return top.getFileSystem().supportedFileAttributeViews().contains(name);
    }

    @Override
    public <V extends FileStoreAttributeView> V getFileStoreAttributeView(Class<V> type) {
        Objects.requireNonNull(type);
        return null;
    }

    @Override
    public Object getAttribute(String attribute) throws IOException {
        return switch (attribute) {
            case "totalSpace" -> getTotalSpace();
            case "usableSpace" -> getUsableSpace();
            case "unallocatedSpace" -> getUnallocatedSpace();
            default -> throw new UnsupportedOperationException("'" + attribute + "' not recognized");
        };
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Volume volume && volume.device == device;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(device);
    }

    @Override
    public String toString() {
        return name();
    }
}
