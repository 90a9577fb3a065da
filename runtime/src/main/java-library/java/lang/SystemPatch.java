package java.lang;

import java.io.DescriptorInput;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.StandardStream;
import java.util.Objects;

/** The collector is the C runtime's own, so the library's collector thread goes. */
final class SystemPatch {
    @Existing
    private static boolean gcShouldLoop;

    public static final InputStream in = new DescriptorInput(0);

    @Existing
    public static final PrintStream err = new PrintStream(new StandardStream(2));

    @Existing
    public static final PrintStream out = new PrintStream(new StandardStream(1));

    @Removed
    private static Thread gcThreadInstance;

    @Removed
    private static Object LOCK;

    public static void exit(int status) {
        Shutdown.run();
        RuntimePatch.terminate(status);
    }

    public static String getProperty(String key) {
        return SystemProperties.get(key);
    }

    public static String getProperty(String key, String otherwise) {
        String value = getProperty(key);
        return value == null ? otherwise : value;
    }

    public static String setProperty(String key, String value) {
        return SystemProperties.set(key, Objects.requireNonNull(value));
    }

    public static String clearProperty(String key) {
        return SystemProperties.set(key, null);
    }

    public static String lineSeparator() {
        return "\n";
    }

    public static native String getenv(String name);

    public static native long nanoTime();

    public static native int identityHashCode(Object object);

    /** Returns after a full collection, during most of which other threads run on. */
    public static native void gc();

    /** The iOS port calls this when an app enters the background, and never asks for a restart. */
    @Replaces
    private static void stopGC() {}

    @Replaces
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
