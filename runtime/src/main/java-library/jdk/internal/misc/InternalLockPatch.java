package jdk.internal.misc;

/** Streams lock with monitors, since no thread is virtual in the way that would mind. */
final class InternalLockPatch {
    @Removed
    private static native void clinit();

    public static InternalLockPatch newLockOrNull() {
        return null;
    }

    public static Object newLockOr(Object monitor) {
        return monitor;
    }
}
