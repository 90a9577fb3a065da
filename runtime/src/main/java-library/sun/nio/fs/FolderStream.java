package sun.nio.fs;

import java.io.IOException;
import java.lang.ref.Cleaner;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import jdk.internal.misc.Failures;
import jdk.internal.misc.FileCalls;
import jdk.internal.ref.CleanerFactory;

/** A folder's entries, as they are read. */
final class FolderStream implements DirectoryStream<Path> {
    private final UnixPath folder;
    private final Filter<? super Path> filter;
    private final long handle;
    private final Cleaner.Cleanable closing;
    private final byte[] name = new byte[FileCalls.LONGEST_PATH];
    private boolean isClosed;
    private boolean isIterated;

    FolderStream(UnixPath folder, Filter<? super Path> filter) throws IOException {
        long opened = FileCalls.openFolder(folder.getByteArrayForSysCalls());
        if (opened == Failures.NOT_A_FOLDER) {
            throw new NotDirectoryException(folder.toString());
        }
        PathFailures.checked((int) Math.min(opened, 0), folder);
        this.folder = folder;
        this.filter = filter;
        handle = opened;
        closing = CleanerFactory.cleaner().register(this, () -> FileCalls.closeFolder(opened));
    }

    @Override
    public synchronized void close() {
        isClosed = true;
        closing.clean();
    }

    @Override
    public synchronized Iterator<Path> iterator() {
        if (isClosed || isIterated) {
            throw new IllegalStateException(isClosed ? "Directory stream is closed" : "Iterator already obtained");
        }
        isIterated = true;
        return new Entries();
    }

    /** Null at the end. */
    private synchronized Path nextEntry() throws IOException {
        int length = isClosed ? 0 : PathFailures.checked(FileCalls.nextEntry(handle, name), folder);
        return length == 0 ? null : folder.resolve(Arrays.copyOf(name, length));
    }

    private final class Entries implements Iterator<Path> {
        private Path next;
        private boolean hasEnded;

        @Override
        public synchronized boolean hasNext() {
            try {
                while (next == null && !hasEnded) {
                    Path entry = nextEntry();
                    hasEnded = entry == null;
                    next = entry != null && filter.accept(entry) ? entry : null;
                }
            } catch (IOException e) {
                throw new DirectoryIteratorException(e);
            }
            return next != null;
        }

        @Override
        public synchronized Path next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            Path entry = next;
            next = null;
            return entry;
        }
    }
}
