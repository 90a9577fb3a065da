package sun.util.calendar;

import java.io.DataOutputStream;
import java.io.IOException;

/** The last line of a TZif file, such as {@code CET-1CEST,M3.5.0,M10.5.0/3}: the rules for all later years. */
final class ZoneFooter {
    private static final int HOUR = 3600;
    private static final int DAY = 24 * HOUR;

    /** Days from the start of the calendar to 1970, as {@code getFixedDate} counts them. */
    private static final int EPOCH_DAY = 719_163;

    private final String text;
    private int next;
    private Rule[] rules = {};

    ZoneFooter(String text) {
        this.text = text;
        if (!text.contains(",")) {
            return;
        }
        skipName();
        int standard = -seconds();
        skipName();
        int daylight = text.charAt(next) == ',' ? standard + HOUR : -seconds();
        // A day counted from 0 is only used to say that daylight time never ends.
        if (!text.startsWith(",0/", next)) {
            Rule start = new Rule(standard, daylight, true);
            Rule end = new Rule(daylight, standard, false);
            rules = start.instantIn(2001) < end.instantIn(2001) ? new Rule[] {start, end} : new Rule[] {end, start};
        }
    }

    boolean hasRules() {
        return rules.length > 0;
    }

    /** In their order within a year. */
    Rule[] rules() {
        return rules;
    }

    private void skipName() {
        if (skip('<')) {
            next = text.indexOf('>', next) + 1;
        }
        while (text.charAt(next) >= 'A') {
            next++;
        }
    }

    private boolean skip(char wanted) {
        boolean found = next < text.length() && text.charAt(next) == wanted;
        next += found ? 1 : 0;
        return found;
    }

    private int number() {
        int start = next;
        while (next < text.length() && text.charAt(next) >= '0' && text.charAt(next) <= '9') {
            next++;
        }
        return Integer.parseInt(text.substring(start, next));
    }

    private int seconds() {
        int sign = !skip('+') && skip('-') ? -1 : 1;
        return sign * (HOUR * number() + (skip(':') ? 60 * number() : 0) + (skip(':') ? number() : 0));
    }

    private static int daysIn(int month) {
        return BaseCalendar.DAYS_IN_MONTH[month];
    }

    /** In the terms of {@code ZoneOffsetTransitionRule}, whose time must lie within its day. */
    final class Rule {
        final int before;
        final int after;
        final boolean startsDaylight;
        private int month;

        /** The first day that may be it; if negative, the last, counted from the end of the month. */
        private int day;

        /** Monday is 1. It is 0 for a fixed date. */
        private int weekday;

        private int time;
        private boolean isUniversal;

        private Rule(int before, int after, boolean startsDaylight) {
            this.before = before;
            this.after = after;
            this.startsDaylight = startsDaylight;
            skip(',');
            if (skip('J')) {
                for (month = 1, day = number(); day > daysIn(month); month++) {
                    day -= daysIn(month);
                }
            } else {
                month = skip('M') ? number() : 0;
                int week = skip('.') ? number() : 0;
                day = week == 5 ? -1 : 7 * week - 6;
                weekday = skip('.') ? (number() + 6) % 7 + 1 : 0;
            }
            time = skip('/') ? seconds() : 2 * HOUR;
            isUniversal = (time < 0 || time > DAY) && time - before >= 0 && time - before < DAY;
            time -= isUniversal ? before : 0;
            if (time < 0 || time > DAY) {
                moveBy(Math.floorDiv(time, DAY));
            }
        }

        private void moveBy(int days) {
            time -= days * DAY;
            weekday = weekday == 0 ? 0 : Math.floorMod(weekday - 1 + days, 7) + 1;
            day = (day < 0 ? daysIn(month) - 6 : day) + days;
            if (day < 1) {
                day += daysIn(--month);
            }
        }

        long instantIn(int year) {
            BaseCalendar calendar = CalendarSystem.getGregorianCalendar();
            long date = day < 0
                    ? calendar.getFixedDate(year + month / 12, month % 12 + 1, 1, null) - 7
                    : calendar.getFixedDate(year, month, day, null);
            // The calendar's first day is a Monday.
            date += weekday == 0 ? 0 : Math.floorMod(weekday - date, 7);
            return (date - EPOCH_DAY) * DAY + time - (isUniversal ? 0 : before);
        }

        /** The marks in the first word say that the time and the three offsets follow in full. */
        void write(DataOutputStream out) throws IOException {
            int timeMark = time == DAY ? 24 : 31;
            out.writeInt(month << 28
                    | day + 32 << 22
                    | weekday << 19
                    | timeMark << 14
                    | (isUniversal ? 0 : 1) << 12
                    | 0xfff);
            if (time != DAY) {
                out.writeInt(time);
            }
            out.writeInt(Math.min(before, after));
            out.writeInt(before);
            out.writeInt(after);
        }
    }
}
