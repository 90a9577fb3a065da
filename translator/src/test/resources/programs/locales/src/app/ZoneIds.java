// The short zone names that Java has always known stand for real zones.
package app;

import java.util.Calendar;
import java.util.Date;
import java.util.TimeZone;

public class ZoneIds {
    public static void main(String[] args) {
        for (String id : new String[] {"PST", "CST", "JST", "IST", "AET", "CET", "America/Los_Angeles"}) {
            Calendar calendar = Calendar.getInstance(TimeZone.getTimeZone(id));
            calendar.setTime(new Date(1642248000000L));
            System.out.println(id + " " + calendar.get(Calendar.HOUR_OF_DAY) + "h" + calendar.get(Calendar.MINUTE));
        }
    }
}
