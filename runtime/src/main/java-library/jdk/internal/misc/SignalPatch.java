package jdk.internal.misc;

/** Signals are left to the system until the program adds a shutdown hook or handles one. */
@Natives("findSignal0|raise0")
public final class SignalPatch {
    private static boolean isListening;

    SignalPatch() {}

    /** The JVM does this as it starts: SIGTERM, SIGINT and SIGHUP run the shutdown hooks from now on. */
    public static synchronized void listen() {
        if (isListening) {
            return;
        }
        int arrivals = openArrivals();
        if (arrivals < 0) {
            throw new InternalError("cannot listen for signals: " + Failures.describe(arrivals));
        }
        ThreadGroup topmost = Thread.currentThread().getThreadGroup();
        while (topmost.getParent() != null) {
            topmost = topmost.getParent();
        }
        Thread dispatcher = new Thread(topmost, new SignalDispatcher(arrivals), "Signal Dispatcher", 0, false);
        dispatcher.setDaemon(true);
        dispatcher.start();
        isListening = true;
        ShutdownPatch.exitOnSignals();
    }

    @Replaces
    private static long handle0(int signal, long action) {
        listen();
        return setAction(signal, action);
    }

    static void arrived(int signal) {
        dispatch(signal);
    }

    @Existing
    private static native void dispatch(int signal);

    /** Gives a descriptor that yields a byte for each signal. */
    private static native int openArrivals();

    private static native long setAction(int signal, long action);
}
