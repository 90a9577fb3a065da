package java.util.concurrent;

/** The library's {@code cancel} never interrupts. Its {@code get} waits on the task's monitor. */
class FutureTaskPatch<V> {
    @Existing
    private Callable<V> callable;

    @Existing
    private V result;

    @Existing
    private Throwable exception;

    @Existing
    private boolean done;

    @Existing
    private boolean cancelled;

    private Thread runner;

    public void run() {
        synchronized (this) {
            if (done || runner != null) {
                return;
            }
            runner = Thread.currentThread();
        }
        V value = null;
        Throwable failure = null;
        try {
            value = callable.call();
        } catch (Throwable thrown) {
            failure = thrown;
        }
        finish(value, failure);
    }

    private synchronized void finish(V value, Throwable failure) {
        if (cancelled) {
            // The interrupt must not reach the thread's next task.
            Thread.interrupted();
        } else {
            result = value;
            exception = failure;
            done = true;
            notifyAll();
        }
    }

    public synchronized boolean cancel(boolean interrupt) {
        if (done) {
            return false;
        }
        cancelled = true;
        done = true;
        if (interrupt && runner != null) {
            runner.interrupt();
        }
        notifyAll();
        return true;
    }
}
