package java.util;

import java.io.Serializable;

/** Numbers weeks as Java SE's root locale does, and gives equal calendars equal hash codes. */
abstract class CalendarPatch implements Serializable {
    @Existing
    protected native long getTimeInMillis();

    @Existing
    public final native void set(int field, int value);

    public int getFirstDayOfWeek() {
        return Calendar.SUNDAY;
    }

    public int getMinimalDaysInFirstWeek() {
        return 1;
    }

    public final void set(int year, int month, int day) {
        set(Calendar.YEAR, year);
        set(Calendar.MONTH, month);
        set(Calendar.DATE, day);
    }

    public final void set(int year, int month, int day, int hour, int minute) {
        set(year, month, day);
        set(Calendar.HOUR_OF_DAY, hour);
        set(Calendar.MINUTE, minute);
    }

    public final void set(int year, int month, int day, int hour, int minute, int second) {
        set(year, month, day, hour, minute);
        set(Calendar.SECOND, second);
    }

    @Override
    public int hashCode() {
        return (int) getTimeInMillis();
    }
}
