package java.lang;

/** Java SE's threads on the C runtime's. The lock on {@code Vm.class} guards the static fields. */
public class ThreadPatch implements Runnable {
    @Existing
    private static int activeThreads;

    private static int nonDaemonThreads;
    private static int unnamedThreads;
    private static long lastId;
    private static volatile Thread$UncaughtExceptionHandler defaultHandler;

    @Existing
    private Runnable target;

    @Existing
    private volatile String name;

    @Existing
    private int priority;

    private final long id;
    private boolean daemon;
    private boolean started;
    private ThreadLocalValues locals;
    private volatile Thread$UncaughtExceptionHandler handler;

    @Existing
    private volatile boolean alive;

    volatile boolean interrupted;

    /** The address of the runtime's state while the thread runs, else 0. */
    private volatile long state;

    @Removed
    private long nativeThreadId;

    static {
    }

    public ThreadPatch() {
        this(null, nextName());
    }

    public ThreadPatch(Runnable target) {
        this(target, nextName());
    }

    public ThreadPatch(String name) {
        this(null, name);
    }

    public ThreadPatch(Runnable target, String name) {
        this(target, name, currentThread());
    }

    private ThreadPatch(Runnable target, String name, ThreadPatch parent) {
        if (name == null) {
            throw new NullPointerException("name cannot be null");
        }
        this.target = target;
        this.name = name;
        priority = parent == null ? Thread.NORM_PRIORITY : parent.priority;
        daemon = parent != null && parent.daemon;
        synchronized (Vm.class) {
            id = ++lastId;
        }
    }

    private static String nextName() {
        synchronized (Vm.class) {
            return "Thread-" + unnamedThreads++;
        }
    }

    public static ThreadPatch currentThread() {
        ThreadPatch thread = current();
        return thread != null ? thread : adoptCaller();
    }

    /** The main thread, and those that native code starts, get their object when it is first asked for. */
    private static ThreadPatch adoptCaller() {
        ThreadPatch thread = new ThreadPatch(null, isFirst() ? "main" : "native", null);
        thread.started = true;
        thread.alive = true;
        thread.state = thread.becomeCurrent();
        return thread;
    }

    public synchronized void start() {
        if (started) {
            throw new IllegalThreadStateException();
        }
        started = true;
        alive = true;
        count(1);
        if (!spawn()) {
            alive = false;
            count(-1);
            throw new OutOfMemoryError("unable to create native thread");
        }
    }

    private void count(int change) {
        synchronized (Vm.class) {
            activeThreads += change;
            nonDaemonThreads += daemon ? 0 : change;
            Vm.class.notifyAll();
        }
    }

    public static int activeCount() {
        synchronized (Vm.class) {
            return activeThreads + 1;
        }
    }

    @Override
    public void run() {
        if (target != null) {
            target.run();
        }
    }

    final void runToEnd(long runtimeState) {
        state = runtimeState;
        try {
            run();
        } catch (Throwable uncaught) {
            Vm.onUncaught(uncaught);
        }
        end();
        count(-1);
    }

    private synchronized void end() {
        target = null;
        locals = null;
        state = 0;
        alive = false;
        notifyAll();
    }

    /** Ends the main thread, and waits for every other that is not a daemon. */
    static void endMain() {
        ThreadPatch main = current();
        if (main != null) {
            main.end();
        }
        synchronized (Vm.class) {
            while (nonDaemonThreads > 0) {
                try {
                    Vm.class.wait();
                } catch (InterruptedException leftOver) {
                    // It was meant for the main method.
                }
            }
        }
    }

    /** The flag is the truth. The wake-up only ends a sleep or a wait, which then looks at the flag. */
    public void interrupt() {
        interrupted = true;
        long runtimeState = state;
        if (runtimeState != 0) {
            wake(runtimeState);
        }
    }

    public boolean isInterrupted() {
        return interrupted;
    }

    public static boolean interrupted() {
        ThreadPatch thread = currentThread();
        if (!thread.interrupted) {
            return false;
        }
        forgetWake();
        thread.interrupted = false;
        return true;
    }

    public static void sleep(long millis) throws InterruptedException {
        sleep(millis, 0);
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        long length = toNanos(millis, nanos);
        long start = SystemPatch.nanoTime();
        for (long slept = 0; !interrupted(); slept = SystemPatch.nanoTime() - start) {
            if (slept >= length) {
                return;
            }
            park(length - slept);
        }
        throw new InterruptedException("sleep interrupted");
    }

    static long toNanos(long millis, int nanos) {
        if (millis < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        if (nanos < 0 || nanos > 999_999) {
            throw new IllegalArgumentException("nanosecond timeout value out of range");
        }
        return millis < Long.MAX_VALUE / 1_000_000 ? millis * 1_000_000 + nanos : Long.MAX_VALUE;
    }

    public final void setName(String name) {
        if (name == null) {
            throw new NullPointerException("name cannot be null");
        }
        this.name = name;
    }

    /** Only recorded, as by HotSpot on Linux. */
    public final void setPriority(int priority) {
        if (priority < Thread.MIN_PRIORITY || priority > Thread.MAX_PRIORITY) {
            throw new IllegalArgumentException();
        }
        this.priority = priority;
    }

    public final synchronized void setDaemon(boolean on) {
        if (alive) {
            throw new IllegalThreadStateException();
        }
        daemon = on;
    }

    public final boolean isDaemon() {
        return daemon;
    }

    public static void setDefaultUncaughtExceptionHandler(Thread$UncaughtExceptionHandler handler) {
        defaultHandler = handler;
    }

    public static Thread$UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() {
        return defaultHandler;
    }

    public void setUncaughtExceptionHandler(Thread$UncaughtExceptionHandler handler) {
        this.handler = handler;
    }

    /** False if there is no handler to take the exception. */
    final boolean handOver(Throwable uncaught) {
        Thread$UncaughtExceptionHandler own = handler;
        Thread$UncaughtExceptionHandler chosen = own != null ? own : defaultHandler;
        if (chosen != null) {
            chosen.uncaughtException((Thread) (Object) this, uncaught);
        }
        return chosen != null;
    }

    /** Only the thread itself asks. */
    final ThreadLocalValues locals() {
        if (locals == null) {
            locals = new ThreadLocalValues();
        }
        return locals;
    }

    public long getId() {
        return id;
    }

    /** Empty for any thread but the caller. */
    public StackTraceElement[] getStackTrace() {
        return this == current() ? StackTrace.elementsOf(StackTrace.capture(), null) : new StackTraceElement[0];
    }

    @Override
    public String toString() {
        return "Thread[" + name + "," + priority + "," + (started && !alive ? "" : "main") + "]";
    }

    public static native void yield();

    public static native boolean holdsLock(Object object);

    private native boolean spawn();

    private static native ThreadPatch current();

    private native long becomeCurrent();

    private static native boolean isFirst();

    private static native void park(long nanos);

    private static native void wake(long state);

    private static native void forgetWake();

    @Removed
    protected native void finalize();

    @Removed
    private native void runImpl(long state);

    @Removed
    private native void interrupt0();

    @Removed
    private native boolean isInterrupted(boolean clear);

    @Removed
    private native void setPriorityImpl(int priority);

    @Removed
    private static native long getNativeThreadId();

    @Removed
    private static native void releaseThreadNativeResources(long state);
}
