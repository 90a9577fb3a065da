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
        id = id.isEmpty() ? SystemZones.defaultId() : id;
        if (getTimeZone(id, false) == null) {
            int seconds = SystemZones.currentOffset();
            id = seconds == 0 ? "GMT" : ZoneInfoFile.toCustomID(1000 * seconds);
        }
        defaultTimeZone = getTimeZone(id, true);
        SystemProperties.noteZone(id);
        return defaultTimeZone;
    }
}
