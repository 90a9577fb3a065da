package java.util;

import sun.util.calendar.SystemZones;
import sun.util.calendar.ZoneInfoFile;

abstract class TimeZonePatch {
    @Existing
    private static volatile TimeZone defaultTimeZone;

    @Existing
    private static native TimeZone getTimeZone(String id, boolean orGmt);

    /** As the JDK's, without its table of all system properties. */
    @Replaces
    private static synchronized TimeZone setDefaultZone() {
        String id = System.getProperty("user.timezone", "");
        TimeZone zone = getTimeZone(id.isEmpty() ? SystemZones.defaultId() : id, false);
        defaultTimeZone =
                zone != null ? zone : getTimeZone(ZoneInfoFile.toCustomID(1000 * SystemZones.currentOffset()), true);
        SystemProperties.noteZone(defaultTimeZone.getID());
        return defaultTimeZone;
    }
}
