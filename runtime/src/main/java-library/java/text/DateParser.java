package java.text;

import java.util.Calendar;
import java.util.Date;
import java.util.TimeZone;

/** Reads one date by a pattern, leniently: a field that is too large carries into the next. */
final class DateParser {
    /** The zones of RFC 822, from five hours behind GMT to eight. */
    private static final String AMERICAN_ZONES = "ECMP";

    private final DatePattern pattern;
    private final String text;
    private final Calendar calendar;
    private int position;
    private Integer offsetMinutes;

    DateParser(DatePattern pattern, String text, TimeZone zone) {
        this.pattern = pattern;
        this.text = text;
        calendar = Calendar.getInstance(zone);
    }

    Date parse() throws ParseException {
        int[] values = new int[DatePattern.ZONE_OFFSET];
        values[DatePattern.ERA] = 1;
        values[Calendar.YEAR] = 1970;
        values[Calendar.DATE] = 1;
        boolean fullClock = false;
        for (int i = 0; i < pattern.parts.size(); i++) {
            DatePattern.Part part = pattern.parts.get(i);
            if (part.letter == 0) {
                require(skip(part.literal));
                continue;
            }
            while (skip(" ") || skip("\t")) {}
            if (part.field() < 0) {
                offsetMinutes = offset();
            } else if (part.isNumber()) {
                boolean abuts =
                        i + 1 < pattern.parts.size() && pattern.parts.get(i + 1).isNumber();
                values[part.letter == 'D' ? Calendar.DATE : part.field()] = value(part, abuts ? part.count : 9);
                values[Calendar.MONTH] = part.letter == 'D' ? Calendar.JANUARY : values[Calendar.MONTH];
                fullClock |= part.field() == Calendar.HOUR_OF_DAY;
            } else {
                values[part.field()] = name(part.field());
            }
        }
        return dateOf(
                values, fullClock ? values[Calendar.HOUR_OF_DAY] : values[Calendar.HOUR] + 12 * values[Calendar.AM_PM]);
    }

    private Date dateOf(int[] values, int hour) {
        if (offsetMinutes != null) {
            calendar.setTimeZone(TimeZone.getTimeZone("GMT"));
        }
        calendar.setTime(new Date(0));
        int year = values[Calendar.YEAR];
        calendar.set(Calendar.YEAR, values[DatePattern.ERA] == 0 ? 1 - year : year);
        calendar.set(Calendar.HOUR_OF_DAY, hour);
        for (int field :
                new int[] {Calendar.MONTH, Calendar.DATE, Calendar.MINUTE, Calendar.SECOND, Calendar.MILLISECOND}) {
            calendar.set(field, values[field]);
        }
        return new Date(calendar.getTime().getTime() - (offsetMinutes == null ? 0 : offsetMinutes * 60_000L));
    }

    private int value(DatePattern.Part part, int mostDigits) throws ParseException {
        int start = position;
        int value = number(mostDigits);
        switch (part.letter) {
            case 'y':
                // Two digits name a year from 80 years ago on.
                int earliest = Calendar.getInstance().get(Calendar.YEAR) - 80;
                return part.count > 2 || position - start != 2
                        ? value
                        : earliest + (value + 100 - earliest % 100) % 100;
            case 'M':
                return value - 1;
            case 'h':
                return value == 12 ? 0 : value;
            case 'k':
                return value == 24 ? 0 : value;
            case 'w':
            case 'W':
            case 'F':
                throw new UnsupportedOperationException("A translated program cannot parse '" + part.letter + "'");
            default:
                return value;
        }
    }

    private int number(int mostDigits) throws ParseException {
        int start = position;
        while (position - start < mostDigits && isAtDigit()) {
            position++;
        }
        require(position > start);
        return Integer.parseInt(text.substring(start, position));
    }

    private boolean isAtDigit() {
        return position < text.length() && Character.isDigit(text.charAt(position));
    }

    /** Full names come first, as the short ones are their beginnings. */
    private int name(int field) throws ParseException {
        for (int i = 0; i < 24; i++) {
            String name = pattern.name(field, i % 12, i < 12);
            if (name != null && name.length() > 0 && text.regionMatches(true, position, name, 0, name.length())) {
                position += name.length();
                return i % 12;
            }
        }
        throw unparseable();
    }

    private int offset() throws ParseException {
        for (int i = 0; i < 2 * AMERICAN_ZONES.length(); i++) {
            if (skip(AMERICAN_ZONES.charAt(i / 2) + (i % 2 == 0 ? "ST" : "DT"))) {
                return 60 * (i % 2 - 5 - i / 2);
            }
        }
        boolean named = skip("GMT") || skip("UTC") || skip("Z");
        int sign = skip("+") ? 1 : skip("-") ? -1 : 0;
        require(named || sign != 0);
        int hours = sign == 0 ? 0 : number(2);
        return sign * (60 * hours + (sign != 0 && (skip(":") || isAtDigit()) ? number(2) : 0));
    }

    private boolean skip(String expected) {
        boolean found = text.startsWith(expected, position);
        position += found ? expected.length() : 0;
        return found;
    }

    private void require(boolean valid) throws ParseException {
        if (!valid) {
            throw unparseable();
        }
    }

    private ParseException unparseable() {
        return new ParseException("Unparseable date: \"" + text + '"', position);
    }
}
