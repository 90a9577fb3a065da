package java.text;

import java.util.ArrayList;
import java.util.Calendar;
import java.util.List;

/** The pattern of a {@code SimpleDateFormat}, cut into parts, and what each letter stands for. */
final class DatePattern {
    // Fields that the library's Calendar has without naming them.
    static final int ERA = 0;
    static final int ZONE_OFFSET = 15;
    static final int DST_OFFSET = 16;

    /** Each letter is at the number of its field in {@code Calendar}. */
    private static final String BY_FIELD = "GyMwWdDEFaKHmsS";

    /** A letter with its count, or else literal text. */
    static final class Part {
        char letter;
        int count;
        String literal = "";

        boolean isNumber() {
            return letter != 0 && "GEazZX".indexOf(letter) < 0 && (letter != 'M' || count < 3);
        }

        int field() {
            return BY_FIELD.indexOf(letter == 'h' ? 'K' : letter == 'k' ? 'H' : letter == 'u' ? 'E' : letter);
        }
    }

    final List<Part> parts = new ArrayList<>();
    private final DateFormatSymbols symbols;

    DatePattern(String pattern, DateFormatSymbols symbols) {
        this.symbols = symbols;
        boolean quoted = false;
        for (int i = 0; i < pattern.length(); i++) {
            char c = pattern.charAt(i);
            if (c == '\'' && !pattern.startsWith("''", i)) {
                quoted = !quoted;
            } else if (quoted || (c | 32) < 'a' || (c | 32) > 'z') {
                i += c == '\'' ? 1 : 0;
                partFor('\0').literal += c;
            } else if (BY_FIELD.concat("hkuLzZX").indexOf(c) >= 0) {
                partFor(c == 'L' ? 'M' : c).count++;
            } else {
                throw new IllegalArgumentException("Illegal pattern character '" + c + "'");
            }
        }
        if (quoted) {
            throw new IllegalArgumentException("Unterminated quote");
        }
    }

    private Part partFor(char letter) {
        if (parts.isEmpty() || parts.get(parts.size() - 1).letter != letter) {
            parts.add(new Part());
        }
        Part last = parts.get(parts.size() - 1);
        last.letter = letter;
        return last;
    }

    /** The name for a value of a field, or null if that is beyond the last. */
    String name(int field, int value, boolean full) {
        String[] names;
        if (field == Calendar.DAY_OF_WEEK) {
            names = full ? symbols.getWeekdays() : symbols.getShortWeekdays();
            value += names.length - 8;
        } else if (field == Calendar.MONTH) {
            names = full ? symbols.getMonths() : symbols.getShortMonths();
        } else {
            names = field == ERA ? new String[] {"BC", "AD"} : symbols.getAmPmStrings();
        }
        return value >= 0 && value < names.length ? names[value] : null;
    }
}
