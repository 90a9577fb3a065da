package java.lang;

import java.io.PrintStream;
import java.io.StandardStream;

/** The collector is the C runtime's own, so the library's collector thread goes. */
final class SystemPatch {
    public static final PrintStream err = new PrintStream(new StandardStream(2));
    public static final PrintStream out = new PrintStream(new StandardStream(1));

    @Removed
    private static Thread gcThreadInstance;

    @Removed
    private static Object LOCK;

    public static native long nanoTime();

    public static native int identityHashCode(Object object);

    /** Returns after a full collection, during most of which other threads run on. */
    public static native void gc();

    /** The iOS port calls this when an app enters the background, and never asks for a restart. */
    private static void stopGC() {}

    private static void startGCThread() {}

    @Removed
    private static native boolean isHighFrequencyGC();

    @Removed
    private static native void gcLight();

    @Removed
    private static native void gcMarkSweep();

    @Removed
    static native Object access$000();

    @Removed
    static native void access$200();

    @Removed
    static native boolean access$400();

    @Removed
    static native Thread access$602(Thread thread);
}
