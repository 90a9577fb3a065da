package java.lang;

import java.io.File;
import java.util.ArrayList;
import java.util.List;

/** What a program has asked to have done when it ends. In one that never asks, the cull leaves none of this. */
public final class Shutdown {
    private static Shutdown planned;

    private final List<Thread> hooks = new ArrayList<>();
    private final List<File> doomedFiles = new ArrayList<>();
    private volatile boolean begun;

    private Shutdown() {}

    private static Shutdown plan() {
        if (planned == null) {
            planned = new Shutdown();
        }
        if (planned.begun) {
            throw new IllegalStateException("Shutdown in progress");
        }
        return planned;
    }

    static synchronized void addHook(Thread hook) {
        if (hook.isAlive() || plan().hooks.contains(hook)) {
            throw new IllegalArgumentException("Hook already running or registered");
        }
        plan().hooks.add(hook);
    }

    static synchronized boolean removeHook(Thread hook) {
        return plan().hooks.remove(hook);
    }

    public static synchronized void deleteLater(File file) {
        plan().doomedFiles.add(file);
    }

    static void run() {
        if (planned != null) {
            planned.carryOut();
        }
    }

    /** A second thread that comes here waits for the first. */
    private synchronized void carryOut() {
        synchronized (Shutdown.class) {
            if (begun) {
                return;
            }
            begun = true;
        }
        for (Thread hook : hooks) {
            hook.start();
        }
        for (Thread hook : hooks) {
            while (hook.isAlive()) {
                try {
                    hook.join();
                } catch (InterruptedException leftOver) {
                    // It was meant for the code that asked to exit.
                }
            }
        }
        for (int i = doomedFiles.size() - 1; i >= 0; i--) {
            doomedFiles.get(i).delete();
        }
    }
}
