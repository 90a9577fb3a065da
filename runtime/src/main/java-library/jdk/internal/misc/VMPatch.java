package jdk.internal.misc;

/** A program starts on a system that has booted. */
final class VMPatch {
    private static final int BOOTED = 4;

    private static volatile boolean isShutDown;

    public static int initLevel() {
        return BOOTED;
    }

    public static void awaitInitLevel(int level) {}

    public static boolean isBooted() {
        return true;
    }

    public static boolean isModuleSystemInited() {
        return true;
    }

    public static void shutdown() {
        isShutDown = true;
    }

    public static boolean isShutdown() {
        return isShutDown;
    }

    public static String getSavedProperty(String key) {
        return null;
    }

    public static long maxDirectMemory() {
        return Runtime.getRuntime().maxMemory();
    }

    public static boolean isDirectMemoryPageAligned() {
        return false;
    }

    public static native boolean isSetUID();

    public static native long getNanoTimeAdjustment(long seconds);

    @Replaces
    private static void initialize() {}

    public static boolean isJavaLangInvokeInited() {
        return true;
    }

    public static ClassLoader latestUserDefinedLoader() {
        return Loaders.APPLICATION;
    }
}
