package sun.nio.ch;

import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.IOException;
import java.nio.channels.AsynchronousCloseException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import jdk.internal.access.JavaIOFileDescriptorAccess;
import jdk.internal.access.SharedSecrets;
import jdk.internal.misc.Descriptors;

/**
 * The life of a file channel. Closing it, as an interrupt does, waits for the calls under way, or one of them could meet
 * another file under the descriptor's number. So no call may block for longer than {@link #PATIENCE_MILLIS}.
 */
abstract class DescriptorChannel extends FileChannel {
    static final int PATIENCE_MILLIS = 20;

    interface Call {
        long on(int descriptor) throws IOException;
    }

    final FileDescriptor file;

    /** The stream that closes the descriptor, or null if the channel does. */
    private final Closeable stream;

    private final Object calls = new Object();
    private int callsUnderWay;
    private volatile boolean isInterruptible = true;

    DescriptorChannel(FileDescriptor file, Closeable stream) {
        this.file = file;
        this.stream = stream;
    }

    /** The JDK calls this for the channel under a stream of {@code Files}. */
    public void setUninterruptible() {
        isInterruptible = false;
    }

    final void requireOpen() throws ClosedChannelException {
        if (!isOpen()) {
            throw new ClosedChannelException();
        }
    }

    /** A call that has done nothing because the channel was closed meanwhile throws {@link AsynchronousCloseException}. */
    final long make(Call call) throws IOException {
        return make(true, call);
    }

    final long make(boolean interruptibly, Call call) throws IOException {
        requireOpen();
        boolean watchesInterrupts = interruptibly && isInterruptible;
        if (watchesInterrupts) {
            begin();
        }
        synchronized (calls) {
            callsUnderWay++;
        }
        try {
            if (!isOpen()) {
                throw new AsynchronousCloseException();
            }
            return call.on(SharedSecrets.getJavaIOFileDescriptorAccess().get(file));
        } finally {
            synchronized (calls) {
                if (--callsUnderWay == 0 && !isOpen()) {
                    calls.notifyAll();
                }
            }
            if (watchesInterrupts) {
                end(true);
            }
        }
    }

    /** For a pipe or a terminal, which may never be. */
    final void awaitReady(int descriptor, boolean toWrite) throws IOException {
        while (!Descriptors.awaitReady(descriptor, toWrite, PATIENCE_MILLIS)) {
            if (!isOpen()) {
                throw new AsynchronousCloseException();
            }
        }
    }

    /** Runs when no call is under way, and the descriptor is still open. */
    abstract void beforeClosing(int descriptor) throws IOException;

    @Override
    protected final void implCloseChannel() throws IOException {
        boolean wasInterrupted = false;
        synchronized (calls) {
            while (callsUnderWay > 0) {
                try {
                    calls.wait();
                } catch (InterruptedException e) {
                    wasInterrupted = true;
                }
            }
        }
        JavaIOFileDescriptorAccess access = SharedSecrets.getJavaIOFileDescriptorAccess();
        try {
            beforeClosing(access.get(file));
        } finally {
            if (stream != null) {
                stream.close();
            } else {
                access.close(file);
            }
            if (wasInterrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
