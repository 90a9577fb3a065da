package sun.util.calendar;

import java.util.TimeZone;

/** What the names of zones need of {@code ZoneId} and {@code ZoneRules}, so that {@code Date} does without {@code java.time}. */
public final class ZoneFacts {
    private final String id;

    private ZoneFacts(String id) {
        this.id = id;
    }

    public static ZoneFacts of(TimeZone zone) {
        return new ZoneFacts(zone.getID());
    }

    public static ZoneFacts of(ZoneInfo zone) {
        return of((TimeZone) zone);
    }

    public ZoneFacts getRules() {
        return this;
    }

    /** Serialized rules are a type, a count of standard offsets' changes, an offset of 1 or 5 bytes, and a count of all changes. */
    public boolean isFixedOffset() {
        byte[] rules = ZoneInfoFilePatch.rulesOf(id);
        return rules == null || isZero(rules, 1) && isZero(rules, rules[5] == 127 ? 10 : 6);
    }

    private static boolean isZero(byte[] bytes, int at) {
        return (bytes[at] | bytes[at + 1] | bytes[at + 2] | bytes[at + 3]) == 0;
    }

    /** In milliseconds, with the saving that the zone last had if it is asked for. */
    public static int latestOffset(ZoneInfo zone, boolean daylight) {
        long now = System.currentTimeMillis();
        int[] parts = new int[2];
        zone.getOffsets(now, parts);
        return parts[0] + (daylight ? ((ZoneInfoPatch) (Object) zone).lastSavingBefore(now) : 0);
    }
}
