package sun.security.util;

/** The JDK's tracing of security is off. */
class DebugPatch {
    @Removed
    private static native void clinit();

    public static DebugPatch getInstance(String option) {
        return null;
    }

    public static boolean isOn(String option) {
        return false;
    }
}
