package java.util;

import java.io.Serializable;

/** The library prints a date in the locale's long style. */
@SuppressWarnings("deprecation") // The library marks members that Java SE does not.
public class DatePatch implements Cloneable, Serializable {
    @Existing
    private long date;

    public boolean before(DatePatch other) {
        return date < other.date;
    }

    public boolean after(DatePatch other) {
        return date > other.date;
    }

    @Override
    public Object clone() {
        return super.clone();
    }

    @Override
    public String toString() {
        return describe(date, "%a %b %d %H:%M:%S %Z %Y");
    }

    /** C's {@code strftime}, in the default time zone. */
    public static native String describe(long millis, String format);
}
