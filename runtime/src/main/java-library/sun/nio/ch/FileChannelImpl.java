package sun.nio.ch;

import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.IOException;
import java.nio.Buffers;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.AsynchronousCloseException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.FileLockInterruptionException;
import java.nio.channels.NonReadableChannelException;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.util.Objects;
import jdk.internal.access.JavaIOFileDescriptorAccess;
import jdk.internal.access.SharedSecrets;
import jdk.internal.misc.Descriptors;
import jdk.internal.misc.Failures;
import jdk.internal.misc.FileCalls;
import jdk.internal.misc.FileStatus;

/**
 * A channel on a file. Objects do not move, so it reads into any buffer directly. The JDK's copies through direct buffers,
 * and brings sockets and method handles along. The members that {@code FileChannel} lacks are called by the JDK.
 */
public final class FileChannelImpl extends DescriptorChannel {
    private static final int TRANSFER_SIZE = 64 * 1024;

    /** What a pipe takes in one piece. A longer write could block although the pipe was ready. */
    private static final int PIPE_ROOM = 4096;

    private final boolean isReadable;
    private final boolean isWritable;
    private final boolean isSpecial;
    private final Object positionLock = new Object();
    private volatile FileLockTable locks;

    private FileChannelImpl(FileDescriptor file, boolean isReadable, boolean isWritable, Closeable stream) {
        super(file, stream);
        this.isReadable = isReadable;
        this.isWritable = isWritable;
        isSpecial = new FileStatus(SharedSecrets.getJavaIOFileDescriptorAccess().get(file)).isSpecial();
    }

    /** @param options those of {@link FileCalls#open} */
    public static FileChannel owning(int descriptor, int options) {
        JavaIOFileDescriptorAccess access = SharedSecrets.getJavaIOFileDescriptorAccess();
        FileDescriptor file = new FileDescriptor();
        access.set(file, descriptor);
        access.setAppend(file, (options & FileCalls.APPEND) != 0);
        access.registerCleanup(file);
        return new FileChannelImpl(file, (options & FileCalls.READ) != 0, (options & FileCalls.WRITE) != 0, null);
    }

    /** For the streams of JDK 17, as the next two are for those of 21 and 25. */
    public static FileChannel open(
            FileDescriptor file, String path, boolean reads, boolean writes, boolean isDirect, Object stream) {
        return new FileChannelImpl(file, reads, writes, (Closeable) stream);
    }

    public static FileChannel open(
            FileDescriptor file, String path, boolean reads, boolean writes, boolean isDirect, Closeable stream) {
        return new FileChannelImpl(file, reads, writes, stream);
    }

    public static FileChannel open(
            FileDescriptor file,
            String path,
            boolean reads,
            boolean writes,
            boolean syncs,
            boolean isDirect,
            Closeable stream) {
        return new FileChannelImpl(file, reads, writes, stream);
    }

    boolean isOther() {
        return isSpecial;
    }

    int available() throws IOException {
        return (int) make(descriptor -> Failures.checked(Descriptors.available(descriptor)));
    }

    private void require(boolean reads, boolean writes) throws ClosedChannelException {
        requireOpen();
        if (writes && !isWritable) {
            throw new NonWritableChannelException();
        }
        if (reads && !isReadable) {
            throw new NonReadableChannelException();
        }
    }

    private static long notNegative(long value, String problem) {
        if (value < 0) {
            throw new IllegalArgumentException(problem);
        }
        return value;
    }

    @Override
    public int read(ByteBuffer buffer) throws IOException {
        synchronized (positionLock) {
            return readAt(buffer, Descriptors.CURRENT);
        }
    }

    @Override
    public int read(ByteBuffer buffer, long position) throws IOException {
        return readAt(buffer, notNegative(position, "Negative position"));
    }

    private int readAt(ByteBuffer buffer, long position) throws IOException {
        require(true, false);
        if (buffer.isReadOnly()) {
            throw new IllegalArgumentException("Read-only buffer");
        }
        return (int) make(descriptor -> {
            int start = buffer.position();
            int room = buffer.limit() - start;
            if (room <= 0) {
                return 0;
            }
            if (isSpecial && position == Descriptors.CURRENT) {
                awaitReady(descriptor, false);
            }
            int count = Failures.checked(Descriptors.read(
                    descriptor, Buffers.baseOf(buffer), Buffers.placeOf(buffer, start), room, position));
            buffer.position(start + count);
            return count == 0 ? -1 : count;
        });
    }

    @Override
    public long read(ByteBuffer[] buffers, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, buffers.length);
        require(true, false);
        synchronized (positionLock) {
            long total = 0;
            for (int i = offset; i < offset + length; i++) {
                int count = read(buffers[i]);
                if (count < 0) {
                    return total == 0 ? -1 : total;
                }
                total += count;
                if (buffers[i].hasRemaining() || isSpecial && total > 0 && available() == 0) {
                    break;
                }
            }
            return total;
        }
    }

    @Override
    public int write(ByteBuffer buffer) throws IOException {
        synchronized (positionLock) {
            return writeAt(buffer, Descriptors.CURRENT);
        }
    }

    @Override
    public int write(ByteBuffer buffer, long position) throws IOException {
        return writeAt(buffer, notNegative(position, "Negative position"));
    }

    private int writeAt(ByteBuffer buffer, long position) throws IOException {
        require(false, true);
        return (int) make(descriptor -> {
            int start = buffer.position();
            int end = buffer.limit();
            for (int next = start; next < end; buffer.position(next)) {
                if (isSpecial) {
                    awaitReady(descriptor, true);
                }
                int count = isSpecial ? Math.min(end - next, PIPE_ROOM) : end - next;
                long at = position == Descriptors.CURRENT ? position : position + next - start;
                next += Failures.checked(Descriptors.write(
                        descriptor, Buffers.baseOf(buffer), Buffers.placeOf(buffer, next), count, at));
            }
            return Math.max(end - start, 0);
        });
    }

    /** The buffers go out in one call, so that nothing comes between them in a file that others append to. */
    @Override
    public long write(ByteBuffer[] buffers, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, buffers.length);
        require(false, true);
        long total = 0;
        for (int i = offset; i < offset + length; i++) {
            total += buffers[i].remaining();
        }
        ByteBuffer joined = total <= TRANSFER_SIZE ? ByteBuffer.allocate((int) total) : null;
        synchronized (positionLock) {
            for (int i = offset; joined != null && i < offset + length; i++) {
                joined.put(buffers[i].duplicate());
            }
            long written = joined != null ? write(joined.flip()) : total;
            for (int i = offset, left = (int) written; i < offset + length; i++) {
                if (joined == null) {
                    write(buffers[i]);
                } else {
                    int taken = Math.min(left, buffers[i].remaining());
                    buffers[i].position(buffers[i].position() + taken);
                    left -= taken;
                }
            }
            return written;
        }
    }

    @Override
    public long position() throws IOException {
        synchronized (positionLock) {
            return SharedSecrets.getJavaIOFileDescriptorAccess().getAppend(file)
                    ? size()
                    : seek(0, Descriptors.FROM_HERE);
        }
    }

    @Override
    public FileChannel position(long position) throws IOException {
        requireOpen();
        synchronized (positionLock) {
            seek(notNegative(position, null), Descriptors.FROM_START);
        }
        return this;
    }

    private long seek(long offset, int origin) throws IOException {
        return make(descriptor -> Failures.checked(Descriptors.seek(descriptor, offset, origin)));
    }

    @Override
    public long size() throws IOException {
        return make(descriptor -> new FileStatus(descriptor).checked().get(FileStatus.SIZE));
    }

    @Override
    public FileChannel truncate(long size) throws IOException {
        requireOpen();
        notNegative(size, "Negative size");
        require(false, true);
        synchronized (positionLock) {
            if (size < size()) {
                resize(size);
            }
            seek(Math.min(size, seek(0, Descriptors.FROM_HERE)), Descriptors.FROM_START);
        }
        return this;
    }

    private void resize(long size) throws IOException {
        make(descriptor -> Failures.checked(FileCalls.setSize(descriptor, size)));
    }

    @Override
    public void force(boolean withMetadata) throws IOException {
        make(descriptor -> Failures.checked(FileCalls.force(descriptor, withMetadata)));
    }

    @Override
    public long transferTo(long position, long count, WritableByteChannel target) throws IOException {
        require(true, false);
        if (target instanceof FileChannelImpl other) {
            other.require(false, true);
        } else if (!target.isOpen()) {
            throw new ClosedChannelException();
        }
        notNegative(position | count, null);
        // A file that is copied to its own end must not grow for ever. One of size 0 may be the kernel's, and not
        // empty.
        long size = size();
        long wanted = size == 0 && !isSpecial ? count : Math.min(count, size - position);
        ByteBuffer buffer = ByteBuffer.allocate((int) Math.max(0, Math.min(wanted, TRANSFER_SIZE)));
        long done = 0;
        while (done < wanted && read(roomFor(wanted - done, buffer), position + done) > 0) {
            done += target.write(buffer.flip());
            if (buffer.hasRemaining()) {
                break;
            }
        }
        return done;
    }

    @Override
    public long transferFrom(ReadableByteChannel source, long position, long count) throws IOException {
        require(false, true);
        if (source instanceof FileChannelImpl other) {
            other.require(true, false);
        } else if (!source.isOpen()) {
            throw new ClosedChannelException();
        }
        notNegative(position | count, null);
        if (!Vm.isAtLeast21() && position > size()) {
            return 0;
        }
        long wanted = source instanceof FileChannelImpl other && other.size() > 0
                ? Math.min(count, other.size() - other.position())
                : count;
        ByteBuffer buffer = ByteBuffer.allocate((int) Math.max(0, Math.min(wanted, TRANSFER_SIZE)));
        long done = 0;
        while (done < wanted && source.read(roomFor(wanted - done, buffer)) > 0) {
            done += write(buffer.flip(), position + done);
        }
        return done;
    }

    private static ByteBuffer roomFor(long count, ByteBuffer buffer) {
        return buffer.clear().limit((int) Math.min(count, buffer.capacity()));
    }

    @Override
    public MappedByteBuffer map(MapMode mode, long position, long size) throws IOException {
        if (size > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("Size exceeds Integer.MAX_VALUE");
        }
        requireOpen();
        Objects.requireNonNull(mode, "Mode is null");
        notNegative(
                notNegative(position, "Negative position") + notNegative(size, "Negative size"),
                "Position + size overflow");
        boolean writes = mode != MapMode.READ_ONLY;
        if (writes && mode != MapMode.READ_WRITE && mode != MapMode.PRIVATE) {
            throw new UnsupportedOperationException();
        }
        require(true, writes);
        synchronized (positionLock) {
            if (size() < position + size) {
                if (!isWritable) {
                    throw new IOException("Channel not open for writing - cannot extend file to required size");
                }
                resize(position + size);
            }
        }
        if (size == 0) {
            return Buffers.mapped(0, 0, writes, new FileDescriptor(), null);
        }
        long address = make(descriptor ->
                Failures.checked(FileCalls.map(descriptor, position, size, writes, mode != MapMode.PRIVATE)));
        return Buffers.mapped(address, (int) size, writes, new FileDescriptor(), () -> FileCalls.unmap(address, size));
    }

    @Override
    public FileLock tryLock(long position, long size, boolean isShared) throws IOException {
        return tryLock(position, size, isShared, false);
    }

    private FileLock tryLock(long position, long size, boolean isShared, boolean interruptibly) throws IOException {
        require(isShared, !isShared);
        long extent = size == 0 && Vm.isAtLeast21() ? Long.MAX_VALUE - Math.max(0, position) : size;
        FileLockImpl lock = new FileLockImpl(this, position, extent, isShared);
        long result = make(interruptibly, descriptor -> {
            lockTable().add(lock);
            int outcome = FileCalls.lock(descriptor, isShared ? FileCalls.READ : FileCalls.WRITE, position, extent);
            if (outcome < 0) {
                locks.remove(lock);
            }
            return outcome == Failures.DENIED ? outcome : Failures.checked(outcome);
        });
        return result < 0 ? null : lock;
    }

    /** Asks again and again, since nothing could end the system's own wait. */
    @Override
    public FileLock lock(long position, long size, boolean isShared) throws IOException {
        requireOpen();
        for (int pause = 1; ; pause = Math.min(2 * pause, PATIENCE_MILLIS)) {
            try {
                FileLock lock = tryLock(position, size, isShared, true);
                if (lock != null) {
                    return lock;
                }
                Thread.sleep(pause);
            } catch (InterruptedException e) {
                // The next attempt closes the channel for it.
                Thread.currentThread().interrupt();
            } catch (ClosedByInterruptException e) {
                throw new FileLockInterruptionException();
            } catch (ClosedChannelException e) {
                throw new AsynchronousCloseException();
            }
        }
    }

    private synchronized FileLockTable lockTable() throws IOException {
        if (locks == null) {
            locks = new FileLockTable(this, file);
        }
        return locks;
    }

    void release(FileLockImpl lock) throws IOException {
        requireOpen();
        Failures.checked(unlock(SharedSecrets.getJavaIOFileDescriptorAccess().get(file), lock));
        locks.remove(lock);
    }

    private static int unlock(int descriptor, FileLock lock) {
        return FileCalls.lock(descriptor, 0, lock.position(), lock.size());
    }

    @Override
    void beforeClosing(int descriptor) {
        if (locks != null) {
            for (FileLock lock : locks.removeAll()) {
                synchronized (lock) {
                    ((FileLockImpl) lock).invalidate();
                    unlock(descriptor, lock);
                }
            }
        }
    }
}
