package java.time.chrono;

final class HijrahChronologyPatch {
    /** It looks for more calendars in the JDK's folder. */
    @Replaces
    private static void registerCustomChrono() {}
}
