package dev.winnow.cull.reflect.trace;

/** Strings of which only parts are known. The unknown parts are characters that Unicode sets aside as non-characters. */
public final class NamePattern {
    public static final String ANY = "\uFDD0";
    /** The name of some class that the program holds. */
    public static final String CLASS_NAME = "\uFDD1";
    /** What is left of a text, perhaps a class's name, when a part is cut off or replaced. */
    public static final String CUT_NAME = "\uFDD2";

    /** The name of a class whose code is running. */
    public static final String CALLER_NAME = "\uFDD3";

    private NamePattern() {}

    private static boolean isWildcard(char c) {
        return c >= '\uFDD0' && c <= '\uFDD3';
    }

    public static String concat(String first, String second) {
        return first.endsWith(ANY) && second.startsWith(ANY) ? first + second.substring(1) : first + second;
    }

    public static boolean isExact(String pattern) {
        return knownLength(pattern) == pattern.length();
    }

    public static String knownPrefix(String pattern) {
        return pattern.substring(0, knownLength(pattern));
    }

    private static int knownLength(String pattern) {
        int length = 0;
        while (length < pattern.length() && !isWildcard(pattern.charAt(length))) {
            length++;
        }
        return length;
    }

    /** How many letters and digits the known parts have. */
    public static int letters(String pattern) {
        int letters = 0;
        for (int i = 0; i < pattern.length(); i++) {
            letters += Character.isLetterOrDigit(pattern.charAt(i)) ? 1 : 0;
        }
        return letters;
    }

    /** The pattern with nothing said of its unknown parts. */
    public static String blurred(String pattern) {
        return pattern.replace(CLASS_NAME, ANY).replace(CUT_NAME, ANY).replace(CALLER_NAME, ANY);
    }

    static String containing(String text) {
        return concat(concat(ANY, text), ANY);
    }

    /** What follows the last unknown part. */
    static String knownSuffix(String pattern) {
        int start = pattern.length();
        while (start > 0 && !isWildcard(pattern.charAt(start - 1))) {
            start--;
        }
        return pattern.substring(start);
    }

    static String longestKnownPart(String pattern) {
        String longest = "";
        for (String part : blurred(pattern).split(ANY, -1)) {
            longest = part.length() > longest.length() ? part : longest;
        }
        return longest;
    }

    public static boolean matches(String pattern, String name) {
        char last = pattern.isEmpty() ? 0 : pattern.charAt(pattern.length() - 1);
        if (!isWildcard(last) && !name.isEmpty() && name.charAt(name.length() - 1) != last) {
            return false;
        }
        int at = 0;
        // Where to go on if the last wildcard has to take one more character.
        int afterWildcard = -1;
        int taken = 0;
        for (int i = 0; i < name.length(); ) {
            if (at < pattern.length() && isWildcard(pattern.charAt(at))) {
                afterWildcard = ++at;
                taken = i;
                if (at == pattern.length()) {
                    return true;
                }
            } else if (at < pattern.length() && pattern.charAt(at) == name.charAt(i)) {
                at++;
                i++;
            } else if (afterWildcard < 0) {
                return false;
            } else {
                at = afterWildcard;
                i = ++taken;
            }
        }
        while (at < pattern.length() && isWildcard(pattern.charAt(at))) {
            at++;
        }
        return at == pattern.length();
    }

    /** What {@code String.format} can make of a format. */
    public static String ofFormat(String format) {
        StringBuilder pattern = new StringBuilder();
        for (int i = 0; i < format.length(); i++) {
            if (format.charAt(i) == '%') {
                do {
                    i++;
                } while (i < format.length() && !Character.isLetter(format.charAt(i)) && format.charAt(i) != '%');
                pattern.append(ANY);
            } else {
                pattern.append(format.charAt(i));
            }
        }
        return pattern.toString();
    }

    /** What a recipe of string concatenation, a format or a {@code MessageFormat} can become. */
    public static String ofTemplate(String template) {
        String pattern = (template.indexOf('%') < 0 ? template : ofFormat(template)).replace("\1", ANY);
        for (int open, close; (open = pattern.indexOf('{')) >= 0 && (close = pattern.indexOf('}', open)) >= 0; ) {
            pattern = pattern.substring(0, open) + ANY + pattern.substring(close + 1);
        }
        return pattern;
    }
}
