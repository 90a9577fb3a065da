// A weekday in the text counts when nothing else gives the day.
package app;

import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.util.Locale;
import java.util.TimeZone;

public class DateParseFields {
    static void read(String pattern, String text) {
        SimpleDateFormat format = new SimpleDateFormat(pattern, Locale.US);
        format.setTimeZone(TimeZone.getTimeZone("GMT"));
        try {
            System.out.println(text + " = " + format.parse(text).getTime());
        } catch (ParseException e) {
            System.out.println(text + " is refused");
        }
    }

    public static void main(String[] args) {
        read("HH:mm:ss", "07:45:00");
        read("EEEE HH:mm", "Monday 07:45");
        read("EEEE HH:mm", "Saturday 07:45");
        read("EEE MMM yyyy", "Wed Aug 2022");
        read("EEE d MMM yyyy", "Wed 10 Aug 2022");
    }
}
