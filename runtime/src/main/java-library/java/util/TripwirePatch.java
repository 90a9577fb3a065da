package java.util;

/** A trace of boxing, for the JDK's own developers. It stays off, since it would bring in logging. */
final class TripwirePatch {
    @Existing
    static boolean ENABLED;

    @Removed
    private static native void clinit();
}
