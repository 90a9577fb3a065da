// Adding a day reaches the next date, also where the clocks skip midnight.
package app;

import java.util.Calendar;
import java.util.Date;
import java.util.TimeZone;

public class DayAcrossDst {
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
        Calendar day = at("America/Santiago", 1693540800000L);
        for (int i = 0; i < 4; i++) {
            System.out.println(text(day));
            day.add(Calendar.DATE, 1);
        }
    }
}
