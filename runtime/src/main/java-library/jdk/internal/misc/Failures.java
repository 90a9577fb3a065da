package jdk.internal.misc;

import java.io.IOException;

/** What system calls give when they fail: an error number, negated. Those named here are the same on every system. */
public final class Failures {
    public static final int NOT_PERMITTED = -1;
    public static final int NO_ENTRY = -2;
    public static final int NO_MEMORY = -12;
    public static final int DENIED = -13;
    public static final int EXISTS = -17;
    public static final int OTHER_DEVICE = -18;
    public static final int NOT_A_FOLDER = -20;
    public static final int IS_A_FOLDER = -21;
    public static final int INVALID = -22;

    private static final int TOO_MANY_IN_SYSTEM = -23;
    private static final int TOO_MANY_IN_PROCESS = -24;

    private Failures() {}

    public static int checked(int result) throws IOException {
        return (int) checked((long) result);
    }

    public static long checked(long result) throws IOException {
        if (result < 0) {
            throw new IOException(describe(result));
        }
        return result;
    }

    /** If descriptors or addresses ran out, frees those that the program has dropped, and says to try again. */
    public static boolean reclaimedFor(long result) {
        if (result != TOO_MANY_IN_PROCESS && result != TOO_MANY_IN_SYSTEM && result != NO_MEMORY) {
            return false;
        }
        reclaim();
        return true;
    }

    /** Returns when the cleaners of what is unreachable have run, unless a finalizer holds them up. */
    @SuppressWarnings({"removal", "deprecation"})
    public static void reclaim() {
        System.gc();
        Runtime.getRuntime().runFinalization();
    }

    public static native String describe(long failure);

    public static native boolean isNotEmpty(long failure);

    public static native boolean isLoop(long failure);
}
