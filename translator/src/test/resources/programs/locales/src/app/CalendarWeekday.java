// Setting the weekday stays within the week of the date that was set and read before.
package app;

import java.util.Calendar;
import java.util.Date;
import java.util.TimeZone;

public class CalendarWeekday {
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
        Calendar grid = at("GMT", 1716206400000L);
        grid.set(Calendar.DATE, 1);
        System.out.println("first of the month " + grid.getTime().getTime());
        grid.set(Calendar.DAY_OF_WEEK, Calendar.MONDAY);
        System.out.println("first cell " + text(grid));
    }
}
