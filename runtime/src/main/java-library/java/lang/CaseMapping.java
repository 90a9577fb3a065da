package java.lang;

/** Converts the case of whole strings. The JDK's way needs its break iterators and locale providers. */
final class CaseMapping {
    private static final char CAPITAL_SIGMA = '\u03a3';
    private static final char FINAL_SIGMA = '\u03c2';
    private static final char DOTTED_CAPITAL_I = '\u0130';
    private static final char DOTLESS_I = '\u0131';
    private static final char DOT_ABOVE = '\u0307';

    /** The letters that lose their dot under an accent, unless Lithuanian adds one. */
    private static final String SOFT_DOTTED = "ij\u012f\u0268\u0456\u0458\u1d62\u1e2d\u1ecb\u2071";

    /** The first and last of each range of accents that stand above their letter, in the block of Latin's. */
    private static final String ACCENTS_ABOVE =
            "\u0300\u0314\u033d\u0344\u0346\u0346\u034a\u034c\u0350\u0352\u0357\u0357\u035b\u035b\u0363\u036f";

    private static final String WORD_MARKS = "'.-_\"\u00ad";

    private CaseMapping() {}

    static boolean hasDotlessI(String language) {
        return language.equals("tr") || language.equals("az");
    }

    static String toLowerCase(String text, String language) {
        boolean dotlessI = hasDotlessI(language);
        boolean keepsDots = language.equals("lt");
        StringBuilder lower = new StringBuilder(text.length());
        for (int i = 0, c; i < text.length(); i += Character.charCount(c)) {
            c = text.codePointAt(i);
            int accented = keepsDots ? "\u00cc\u00cd\u0128".indexOf(c) : -1;
            if (c == CAPITAL_SIGMA && isCasedNear(text, i, -1) && !isCasedNear(text, i, 1)) {
                lower.append(FINAL_SIGMA);
            } else if (dotlessI && c == 'I') {
                lower.append(beyondOtherAccents(text, i, 1) == DOT_ABOVE ? 'i' : DOTLESS_I);
            } else if (accented >= 0) {
                lower.append('i').append(DOT_ABOVE).append("\u0300\u0301\u0303".charAt(accented));
            } else if (!dotlessI || c != DOT_ABOVE || beyondOtherAccents(text, i, -1) != 'I') {
                lower.appendCodePoint(Character.toLowerCase(c));
            }
            if (c == DOTTED_CAPITAL_I && !dotlessI
                    || keepsDots && "IJ\u012e".indexOf(c) >= 0 && isAbove(beyondOtherAccents(text, i, 1))) {
                lower.append(DOT_ABOVE);
            }
        }
        return text.contentEquals(lower) ? text : lower.toString();
    }

    static String toUpperCase(String text, String language) {
        boolean dotlessI = hasDotlessI(language);
        StringBuilder upper = new StringBuilder(text.length());
        for (int i = 0, c; i < text.length(); i += Character.charCount(c)) {
            c = text.codePointAt(i);
            int single = dotlessI && c == 'i' ? DOTTED_CAPITAL_I : Character.toUpperCaseEx(c);
            if (single == Character.ERROR) {
                upper.append(Character.toUpperCaseCharArray(c));
            } else if (c != DOT_ABOVE
                    || !language.equals("lt")
                    || SOFT_DOTTED.indexOf(beyondOtherAccents(text, i, -1)) < 0) {
                upper.appendCodePoint(single);
            }
        }
        return text.contentEquals(upper) ? text : upper.toString();
    }

    /** The nearest character in a direction that is no accent below or beside its letter; 0 if there is none. */
    private static char beyondOtherAccents(String text, int index, int step) {
        for (int i = index + step; i >= 0 && i < text.length(); i += step) {
            char c = text.charAt(i);
            if (c < '\u0300' || c > '\u036f' || c == '\u034f' || isAbove(c)) {
                return c;
            }
        }
        return 0;
    }

    private static boolean isAbove(char c) {
        for (int i = 0; i < ACCENTS_ABOVE.length(); i += 2) {
            if (c >= ACCENTS_ABOVE.charAt(i) && c <= ACCENTS_ABOVE.charAt(i + 1)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the word around an index has a cased letter in the given direction. */
    private static boolean isCasedNear(String text, int index, int step) {
        for (int i = index + step; i >= 0 && i < text.length(); i += step) {
            char c = text.charAt(i);
            if (Character.isLowerCase(c) || Character.isUpperCase(c) || Character.isTitleCase(c)) {
                return true;
            }
            // Two marks in a row end a word.
            boolean insideWord = Character.isDigit(c)
                    || WORD_MARKS.indexOf(c) >= 0 && WORD_MARKS.indexOf(text.charAt(i - step)) < 0
                    || (c >= '\u0300' && c <= '\u036f');
            if (!insideWord) {
                return false;
            }
        }
        return false;
    }
}
