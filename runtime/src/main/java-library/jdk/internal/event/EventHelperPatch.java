package jdk.internal.event;

/** Nothing records the JDK's events, so nothing logs them either. */
final class EventHelperPatch {
    @Removed
    private static native void clinit();

    public static boolean isLoggingSecurity() {
        return false;
    }
}
