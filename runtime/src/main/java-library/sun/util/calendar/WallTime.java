package sun.util.calendar;

import java.util.TimeZone;

/** What {@code ZoneInfoFile} uses of {@code LocalDateTime}, {@code LocalTime} and {@code ZoneOffset}. */
final class WallTime {
    private final long seconds;

    private WallTime(long seconds) {
        this.seconds = seconds;
    }

    static WallTime ofTotalSeconds(int offset) {
        return new WallTime(offset);
    }

    static WallTime ofEpochSecond(long instant, int nanos, WallTime offset) {
        return offset.plusSeconds(instant);
    }

    int getTotalSeconds() {
        return (int) seconds;
    }

    WallTime plusSeconds(long more) {
        return new WallTime(seconds + more);
    }

    int getMonthValue() {
        return date().getMonth();
    }

    int getDayOfMonth() {
        return date().getDayOfMonth();
    }

    WallTime toLocalTime() {
        return this;
    }

    int toSecondOfDay() {
        return Math.floorMod(seconds, 86_400);
    }

    private CalendarDate date() {
        return CalendarSystem.getGregorianCalendar().getCalendarDate(1000 * seconds, (TimeZone) null);
    }
}
