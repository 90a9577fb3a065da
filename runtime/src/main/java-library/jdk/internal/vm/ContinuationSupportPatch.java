package jdk.internal.vm;

/** The JDK then gives each virtual thread a thread of the system. */
final class ContinuationSupportPatch {
    @Replaces
    private static boolean isSupported0() {
        return false;
    }
}
