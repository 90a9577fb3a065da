// A past instant is shown by the rules that its zone had then, not by those of today.
package app;

import java.util.Calendar;
import java.util.Date;
import java.util.TimeZone;

public class ZoneHistory {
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
        System.out.println("Sao Paulo: " + text(at("America/Sao_Paulo", 1514773800000L)));
        System.out.println("Mexico City: " + text(at("America/Mexico_City", 1625117400000L)));
        System.out.println("Istanbul: " + text(at("Europe/Istanbul", 1420061400000L)));
        System.out.println("Paris: " + text(at("Europe/Paris", 1420061400000L)));
        // The zone itself knows the offset of that summer.
        System.out.println(TimeZone.getTimeZone("America/Sao_Paulo").getOffset(1, 2018, Calendar.JANUARY, 10, Calendar.WEDNESDAY, 0));
    }
}
