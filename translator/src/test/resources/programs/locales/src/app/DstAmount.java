// Ireland keeps the same clock as Britain, although the zone database calls its winter the exception.
package app;

import java.util.Calendar;
import java.util.Date;
import java.util.TimeZone;

public class DstAmount {
    static String text(Calendar c) {
        return c.get(Calendar.YEAR) + "-" + (c.get(Calendar.MONTH) + 1) + "-" + c.get(Calendar.DATE)
                + " " + c.get(Calendar.HOUR_OF_DAY) + "h" + c.get(Calendar.MINUTE);
    }

    static Calendar at(String zone, long millis) {
        Calendar calendar = Calendar.getInstance(TimeZone.getTimeZone(zone));
        calendar.setTime(new Date(millis));
        return calendar;
    }

    public static void main(String[] args) {
        for (String zone : new String[] {"Europe/London", "Europe/Dublin"}) {
            System.out.println(zone + " raw " + TimeZone.getTimeZone(zone).getRawOffset());
            System.out.println("winter " + text(at(zone, 1673823600000L)));
            System.out.println("summer " + text(at(zone, 1689462000000L)));
        }
    }
}
