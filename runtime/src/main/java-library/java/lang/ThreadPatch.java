package java.lang;

import dev.winnow.runtime.Contract;
import jdk.internal.vm.annotation.Hidden;

/** What HotSpot does for the JDK's threads. {@code eetop} is the address of the runtime's state, while there is one. */
@Natives("holdsLock|clearInterruptEvent")
class ThreadPatch {
    private static final int TERMINATED = 2;

    @Existing
    private volatile long eetop;

    @Existing
    private volatile String name;

    @Existing
    private long tid;

    @Existing
    private ClassLoader contextClassLoader;

    @Existing
    volatile boolean interrupted;

    @OnJdk(to = 18)
    @Existing
    private int priority;

    @OnJdk(to = 18)
    @Existing
    private ThreadGroup group;

    @OnJdk(to = 18)
    @Existing
    private Object blockerLock;

    @OnJdk(to = 18)
    @Existing
    private volatile int threadStatus;

    @OnJdk(to = 18)
    @Existing
    private long stackSize;

    @OnJdk(from = 19)
    @Existing
    private Thread$FieldHolderPatch holder;

    @OnJdk(from = 19)
    @Existing
    Object interruptLock;

    private Object[] scopedValues;

    /** Its neighbours among the {@link Threads} that are alive. */
    ThreadPatch nextAlive;

    ThreadPatch previousAlive;

    /** For a thread that Java did not start. */
    private ThreadPatch(boolean isMain) {
        name = isMain ? "main" : "native";
        contextClassLoader = Loaders.APPLICATION;
        adopt(Threads.MAIN_GROUP, isMain);
        setStatus(Contract.THREAD_RUNNABLE);
    }

    @OnJdk(to = 18)
    private void adopt(ThreadGroup mainGroup, boolean isMain) {
        group = mainGroup;
        priority = Thread.NORM_PRIORITY;
        blockerLock = new Object();
        tid = nextThreadID();
        if (isMain) {
            ((ThreadGroupPatch) (Object) group).add(this);
        }
    }

    @OnJdk(from = 19)
    private void adopt$19(ThreadGroup mainGroup, boolean isMain) {
        holder = new Thread$FieldHolderPatch(mainGroup, null, 0, Thread.NORM_PRIORITY, false);
        interruptLock = new Object();
        tid = Threads.nextId();
    }

    @OnJdk(to = 18)
    private void setStatus(int status) {
        threadStatus = status;
    }

    @OnJdk(from = 19)
    private void setStatus$19(int status) {
        holder.threadStatus = status;
    }

    @OnJdk(to = 18)
    private int status() {
        return threadStatus;
    }

    @OnJdk(from = 19)
    private int status$19() {
        return holder.threadStatus;
    }

    @OnJdk(to = 18)
    private long wantedStack() {
        return stackSize;
    }

    @OnJdk(from = 19)
    private long wantedStack$19() {
        return holder.stackSize;
    }

    @OnJdk(to = 18)
    @Existing
    private static native long nextThreadID();

    @Existing
    private native void exit();

    @Existing
    native void dispatchUncaughtException(Throwable uncaught);

    Thread self() {
        return (Thread) (Object) this;
    }

    public static ThreadPatch currentThread() {
        ThreadPatch thread = current();
        return thread != null ? thread : adoptCaller();
    }

    @OnJdk(from = 19)
    @Replaces
    static ThreadPatch currentCarrierThread() {
        return currentThread();
    }

    /** The main thread, and those that native code starts, get their object when it is first asked for. */
    private static ThreadPatch adoptCaller() {
        ThreadPatch thread = new ThreadPatch(isFirst());
        thread.eetop = thread.becomeCurrent();
        if (isFirst()) {
            Threads.add(thread);
        }
        return thread;
    }

    @Replaces
    private void start0() {
        eetop = reserve();
        setStatus(Contract.THREAD_RUNNABLE);
        Threads.add(this);
        if (eetop == 0 || !launch(eetop, Math.max(wantedStack(), 0))) {
            Threads.remove(this);
            setStatus(0);
            eetop = 0;
            throw new OutOfMemoryError("unable to create native thread");
        }
    }

    @Hidden
    final void runToEnd() {
        try {
            self().run();
        } catch (Throwable uncaught) {
            Vm.onUncaught(uncaught);
        }
        end();
    }

    final void end() {
        try {
            exit();
        } catch (Throwable ignored) {
            // The thread must still end.
        }
        synchronized (this) {
            Threads.remove(this);
            setStatus(TERMINATED);
            eetop = 0;
            notifyAll();
        }
    }

    @OnJdk(from = 19)
    @Replaces
    static String genThreadName() {
        return "Thread-" + Threads.nextNumber();
    }

    public final boolean isAlive() {
        return eetop != 0;
    }

    public Thread.State getState() {
        long state = eetop;
        return jdk.internal.misc.VM.toThreadState(state != 0 ? statusOf(state) : status());
    }

    /** The flag is the truth. The wake-up only ends a sleep or a wait, which then looks at the flag. */
    @Replaces
    private void interrupt0() {
        long state = eetop;
        if (state != 0) {
            wake(state);
        }
    }

    public static void sleep(long millis) throws InterruptedException {
        sleepFor(toNanos(millis));
    }

    @OnJdk(from = 19, to = 21)
    @Replaces
    private static void sleep0(long nanos) throws InterruptedException {
        sleepFor(nanos);
    }

    @OnJdk(from = 22)
    @Replaces
    private static void sleepNanos(long nanos) throws InterruptedException {
        sleepFor(nanos);
    }

    private static void sleepFor(long nanos) throws InterruptedException {
        long start = System.nanoTime();
        for (long slept = 0; !Thread.interrupted(); slept = System.nanoTime() - start) {
            if (slept >= nanos) {
                return;
            }
            doze(Math.min(nanos - slept, Long.MAX_VALUE - 1));
        }
        throw new InterruptedException("sleep interrupted");
    }

    static long toNanos(long millis) {
        if (millis < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        return millis < Long.MAX_VALUE / 1_000_000 ? millis * 1_000_000 : Long.MAX_VALUE - 1;
    }

    static void park(long nanos) {
        awaitPermit(currentThread().interrupted ? 0 : nanos);
    }

    static void unpark(ThreadPatch thread) {
        long state = thread.eetop;
        if (state != 0) {
            permit(state);
        }
    }

    /** Only recorded, as by HotSpot on Linux. */
    @Replaces
    private void setPriority0(int newPriority) {}

    @Replaces
    private void setNativeName(String newName) {}

    @Replaces
    private static Thread[] getThreads() {
        return Threads.alive();
    }

    /** Empty for any thread but the caller. */
    public StackTraceElement[] getStackTrace() {
        return this == current() ? StackTrace.elementsOf(StackTrace.capture(), null) : new StackTraceElement[0];
    }

    @Replaces
    private static StackTraceElement[][] dumpThreads(Thread[] threads) {
        StackTraceElement[][] traces = new StackTraceElement[threads.length][];
        for (int i = 0; i < traces.length; i++) {
            traces[i] = threads[i].getStackTrace();
        }
        return traces;
    }

    @OnJdk(from = 20)
    @Replaces
    static void ensureMaterializedForStackWalk(Object bindings) {}

    @OnJdk(from = 20)
    @Replaces
    static Object findScopedValueBindings() {
        return null;
    }

    @OnJdk(from = 20)
    @Replaces
    static Object[] scopedValueCache() {
        return currentThread().scopedValues;
    }

    @OnJdk(from = 20)
    @Replaces
    static void setScopedValueCache(Object[] cache) {
        currentThread().scopedValues = cache;
    }

    public static native void yield();

    static native ThreadPatch current();

    private native long becomeCurrent();

    private static native boolean isFirst();

    /** 0 if there are too many threads. */
    private native long reserve();

    private static native boolean launch(long state, long leastStack);

    private static native int statusOf(long state);

    private static native void doze(long nanos);

    private static native void wake(long state);

    private static native void awaitPermit(long nanos);

    private static native void permit(long state);
}
