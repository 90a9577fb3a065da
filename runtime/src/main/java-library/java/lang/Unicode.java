package java.lang;

/** Reads {@code CharacterTables}, which the build generates, and converts the case of whole strings. */
final class Unicode {
    static final int CATEGORY = 0x1f;
    static final int LOWER_CASE = 0x20;
    static final int UPPER_CASE = 0x40;

    private static final char CAPITAL_SIGMA = '\u03a3';
    private static final char FINAL_SIGMA = '\u03c2';
    private static final char DOTTED_CAPITAL_I = '\u0130';
    private static final char DOT_ABOVE = '\u0307';

    private Unicode() {}

    /**
     * A table is a sorted list of runs that cover all code points. A run is four characters: the high and the low half
     * of its first code point, then the value of its even code points and of its odd ones, as cases often alternate.
     */
    static int lookUp(String table, int codePoint) {
        int low = 0;
        int high = table.length() / 4 - 1;
        while (low < high) {
            int middle = (low + high + 1) >> 1;
            if ((table.charAt(4 * middle) << 16 | table.charAt(4 * middle + 1)) <= codePoint) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return codePoint >>> 16 > 0x10 ? 0 : table.charAt(4 * low + 2 + (codePoint & 1));
    }

    /** Adds a difference from a table. No case mapping leaves its plane, so sixteen bits are enough. */
    static int shifted(int codePoint, int difference) {
        return (codePoint & ~0xffff) | (char) (codePoint + difference);
    }

    static String toLowerCase(String text) {
        StringBuilder lower = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); ) {
            int c = Character.codePointAt(text, i);
            if (c == CAPITAL_SIGMA && isCasedNear(text, i, -1) && !isCasedNear(text, i, 1)) {
                lower.append(FINAL_SIGMA);
            } else {
                ((StringBuilderPatch) (Object) lower).appendCodePoint(Character.toLowerCase(c));
            }
            if (c == DOTTED_CAPITAL_I) {
                lower.append(DOT_ABOVE);
            }
            i += Character.charCount(c);
        }
        return lower.toString();
    }

    static String toUpperCase(String text) {
        StringBuilder upper = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); ) {
            int c = Character.codePointAt(text, i);
            if (!appendExpansion(upper, c)) {
                ((StringBuilderPatch) (Object) upper).appendCodePoint(Character.toUpperCase(c));
            }
            i += Character.charCount(c);
        }
        return upper.toString();
    }

    private static boolean appendExpansion(StringBuilder upper, int c) {
        String table = CharacterTables.EXPANSIONS;
        for (int i = 0; i < table.length() && table.charAt(i) <= c; i += 4) {
            if (table.charAt(i) == c) {
                upper.append(table, i + 1, table.charAt(i + 3) == 0 ? i + 3 : i + 4);
                return true;
            }
        }
        return false;
    }

    /** Whether the word around an index has a cased letter in the given direction. */
    private static boolean isCasedNear(String text, int index, int step) {
        for (int i = index + step; i >= 0 && i < text.length(); i += step) {
            char c = text.charAt(i);
            if (Character.toLowerCase(c) != c || Character.toUpperCase(c) != c) {
                return true;
            }
            boolean insideWord = Character.isDigit(c) || c == '\'' || c == '.' || (c >= '\u0300' && c <= '\u036f');
            if (!insideWord) {
                return false;
            }
        }
        return false;
    }
}
