package java.util.regex;

import java.util.function.IntPredicate;

/** The sets of characters that a regular expression can name. */
final class CharacterSets {
    /** In the order of {@code Character.getType}. */
    private static final String CATEGORIES = "CnLuLlLtLmLoMnMeMcNdNlNoZsZlZpCcCf--CoCsPdPsPePcPoSmScSkSoPiPf";

    /** Names, each followed by the first and last characters of its ranges. */
    private static final String[] RANGES = {
        "d",
        "09",
        "w",
        "09AZ__az",
        "s",
        "\t\r  ",
        "v",
        "\n\r\205\205\u2028\u2029",
        "h",
        "\t\t  \240\240\u1680\u1680\u180e\u180e\u2000\u200a\u202f\u202f\u205f\u205f\u3000\u3000",
        "Lower",
        "az",
        "Upper",
        "AZ",
        "ASCII",
        "\0\177",
        "Alpha",
        "AZaz",
        "Digit",
        "09",
        "Alnum",
        "09AZaz",
        "Punct",
        "!/:@[`{~",
        "Graph",
        "!~",
        "Print",
        " ~",
        "Blank",
        "\t\t  ",
        "Cntrl",
        "\0\37\177\177",
        "XDigit",
        "09AFaf",
        "Space",
        "\t\r  "
    };

    private CharacterSets() {}

    /** By the letter of an escape, a POSIX name or a Unicode category. Null for any other name. */
    static IntPredicate named(String name) {
        for (int i = 0; i < RANGES.length; i += 2) {
            if (RANGES[i].equals(name)) {
                String ranges = RANGES[i + 1];
                return c -> isInRanges(c, ranges);
            }
        }
        String category = name.startsWith("Is") ? name.substring(2) : name;
        int found = 0;
        for (int type = 0; 2 * type < CATEGORIES.length(); type++) {
            boolean fits = category.length() > 0 && category.length() < 3 && CATEGORIES.startsWith(category, 2 * type);
            found |= fits ? 1 << type : 0;
        }
        int types = found;
        return types == 0 ? null : c -> (types >> Character.getType(c) & 1) != 0;
    }

    private static boolean isInRanges(int c, String ranges) {
        for (int i = 0; i < ranges.length(); i += 2) {
            if (c >= ranges.charAt(i) && c <= ranges.charAt(i + 1)) {
                return true;
            }
        }
        return false;
    }

    static boolean endsLine(int c) {
        return c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029;
    }

    static IntPredicate inAnyCase(IntPredicate set, boolean beyondAscii) {
        return c -> set.test(c)
                || ((c < 128 || beyondAscii)
                        && (set.test(Character.toUpperCase(c))
                                || set.test(Character.toLowerCase(Character.toUpperCase(c)))));
    }
}
