// A date format takes a number of milliseconds as well as a date.
package app;

import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;

public class DateFormatObject {
    public static void main(String[] args) {
        SimpleDateFormat format = new SimpleDateFormat("EEEE d MMMM yyyy", Locale.US);
        format.setTimeZone(TimeZone.getTimeZone("GMT"));
        Date sent = new Date(1500000000000L);
        System.out.println(format.format(sent));
        try {
            System.out.println(format.format(sent.getTime()));
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getName());
        }
    }
}
