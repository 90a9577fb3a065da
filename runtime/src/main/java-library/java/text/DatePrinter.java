package java.text;

import java.util.Calendar;
import java.util.Date;
import java.util.DatePatch;
import java.util.TimeZone;

/** Writes one date by a pattern. */
final class DatePrinter {
    private final DatePattern pattern;
    private final Calendar calendar;
    private final StringBuilder out = new StringBuilder();

    DatePrinter(DatePattern pattern, Date date, TimeZone zone) {
        this.pattern = pattern;
        calendar = Calendar.getInstance(zone);
        calendar.setTime(date);
    }

    String print() {
        for (DatePattern.Part part : pattern.parts) {
            if (part.letter == 0) {
                out.append(part.literal);
            } else if (part.field() < 0) {
                zone(part);
            } else if (part.isNumber()) {
                number(shown(part, calendar.get(part.field())), part.count);
            } else {
                out.append(pattern.name(part.field(), calendar.get(part.field()), part.count > 3));
            }
        }
        return out.toString();
    }

    private static int shown(DatePattern.Part part, int value) {
        switch (part.letter) {
            case 'y':
                return part.count == 2 ? value % 100 : value;
            case 'M':
                return value + 1;
            case 'h':
                return value == 0 ? 12 : value;
            case 'k':
                return value == 0 ? 24 : value;
            case 'u':
                return value == Calendar.SUNDAY ? 7 : value - 1;
            default:
                return value;
        }
    }

    private void number(int value, int width) {
        String digits = Integer.toString(value);
        for (int i = digits.length(); i < width; i++) {
            out.append('0');
        }
        out.append(digits);
    }

    /** The system has a name only for the default zone, so others appear as their offset. */
    private void zone(DatePattern.Part part) {
        int minutes = (calendar.get(DatePattern.ZONE_OFFSET) + calendar.get(DatePattern.DST_OFFSET)) / 60_000;
        String id = calendar.getTimeZone().getID();
        if (part.letter == 'z' && (id.equals("UTC") || id.equals("GMT"))) {
            out.append(id);
        } else if (part.letter == 'z' && id.equals(TimeZone.getDefault().getID())) {
            out.append(DatePatch.describe(calendar.getTime().getTime(), "%Z"));
        } else if (part.letter == 'X' && minutes == 0) {
            out.append('Z');
        } else {
            out.append(part.letter == 'z' ? "GMT" : "").append(minutes < 0 ? '-' : '+');
            number(Math.abs(minutes) / 60, 2);
            if (part.letter != 'X' || part.count > 1) {
                out.append(part.letter == 'z' || (part.letter == 'X' && part.count > 2) ? ":" : "");
                number(Math.abs(minutes) % 60, 2);
            }
        }
    }
}
