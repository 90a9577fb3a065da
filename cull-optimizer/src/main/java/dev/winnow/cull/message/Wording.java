package dev.winnow.cull.message;

import java.util.List;

/** Numbers and names in messages, the same in every locale and without the start-up cost of a formatter. */
public final class Wording {
    private Wording() {}

    /** Such as {@code 24,222}. */
    public static String number(long number) {
        StringBuilder text = new StringBuilder().append(Math.abs(number));
        for (int i = text.length() - 3; i > 0; i -= 3) {
            text.insert(i, ',');
        }
        return (number < 0 ? "-" : "") + text;
    }

    /** Such as {@code 1 method} or {@code 2 methods}. */
    public static String count(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** Such as {@code 12.5%}, rounded down, so that only the whole is 100%. */
    public static String percent(long part, long whole) {
        long tenths = whole == 0 ? 0 : 1000 * part / whole;
        return tenths / 10 + "." + tenths % 10 + "%";
    }

    /** Such as {@code a, b and c}. */
    public static String list(List<String> words) {
        int last = words.size() - 1;
        return last <= 0
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + " and " + words.get(last);
    }

    /** Pads on the left, with one space at least. */
    public static String rightAligned(String text, int width) {
        return " ".repeat(Math.max(1, width - text.length())) + text;
    }

    /** Ends each line, and lets none hold a line break. */
    public static String lines(List<String> lines) {
        StringBuilder text = new StringBuilder();
        for (String line : lines) {
            text.append(printable(line)).append('\n');
        }
        return text.toString();
    }

    /** A class file allows control characters in a name, which must neither start a line nor command a terminal. */
    public static String printable(String name) {
        char[] text = name.toCharArray();
        for (int i = 0; i < text.length; i++) {
            text[i] = Character.isISOControl(text[i]) && text[i] != '\t' ? '\uFFFD' : text[i];
        }
        return new String(text);
    }
}
