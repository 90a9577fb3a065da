package java.util;

/** The library prints a date in the locale's long style. */
class DatePatch {
    private long date;

    @Override
    public String toString() {
        return describe(date);
    }

    /** Such as "Thu Jul 15 09:04:05 EDT 2021", in the default time zone. */
    private static native String describe(long millis);
}
