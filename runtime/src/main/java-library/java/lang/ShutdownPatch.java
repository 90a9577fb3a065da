package java.lang;

import jdk.internal.misc.SignalPatch;
import jdk.internal.misc.VM;

@Natives("halt0")
public class ShutdownPatch {
    @Existing
    private static Runnable[] hooks;

    @Existing
    private static int currentRunningHook;

    @Existing
    private static Object lock;

    ShutdownPatch() {}

    @Replaces
    static void add(int slot, boolean evenWhileExiting, Runnable hook) {
        synchronized (lock) {
            if (evenWhileExiting ? VM.isShutdown() || currentRunningHook >= slot : currentRunningHook >= 0) {
                throw new IllegalStateException("Shutdown in progress");
            }
            hooks[slot] = hook;
        }
        SignalPatch.listen();
    }

    public static void exitOnSignals() {
        Terminator.setup();
    }

    @Replaces
    static void beforeHalt() {}

    @OnJdk(from = 21)
    @Replaces
    private static void logRuntimeExit(int status) {}
}
