package java.text;

import java.util.Date;
import java.util.Locale;
import java.util.LocalePatch;
import java.util.Objects;
import java.util.TimeZone;

/** The library's methods get the twelve-hour clock, its marker and short years wrong. */
@SuppressWarnings("deprecation") // The library marks members that Java SE does not.
abstract class SimpleDateFormatPatch extends DateFormat {
    private TimeZone zone;

    @Existing
    SimpleDateFormatPatch(String pattern) {}

    public SimpleDateFormatPatch(String pattern, Locale locale) {
        this(pattern);
        LocalePatch.requireFormattable(locale);
    }

    @Existing
    public native String toPattern();

    @Existing
    public native DateFormatSymbols getDateFormatSymbols();

    public void setTimeZone(TimeZone zone) {
        this.zone = Objects.requireNonNull(zone);
    }

    public TimeZone getTimeZone() {
        return zone == null ? TimeZone.getDefault() : zone;
    }

    @Existing
    public native void setDateFormatSymbols(DateFormatSymbols symbols);

    @Override
    public Object clone() {
        SimpleDateFormatPatch copy = (SimpleDateFormatPatch) (Object) new SimpleDateFormat(toPattern());
        copy.setDateFormatSymbols(getDateFormatSymbols());
        copy.zone = zone;
        return copy;
    }

    private DatePattern compiled() {
        return new DatePattern(toPattern() == null ? "M/d/yy, h:mm a" : toPattern(), getDateFormatSymbols());
    }

    @Override
    public String format(Date date) {
        return new DatePrinter(compiled(), date, getTimeZone()).print();
    }

    @Override
    @Replaces
    String format(Date date, StringBuffer buffer) {
        String text = format(date);
        if (buffer != null) {
            buffer.append(text);
        }
        return text;
    }

    @Override
    public Date parse(String text) throws ParseException {
        return new DateParser(compiled(), text, getTimeZone()).parse();
    }
}
