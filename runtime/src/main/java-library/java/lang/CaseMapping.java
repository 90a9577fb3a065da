package java.lang;

import java.util.Locale;

/** Converts the case of whole strings. The JDK's way needs its break iterators and locale providers. */
final class CaseMapping {
    private static final char CAPITAL_SIGMA = '\u03a3';
    private static final char FINAL_SIGMA = '\u03c2';
    private static final char DOTTED_CAPITAL_I = '\u0130';
    private static final char DOTLESS_I = '\u0131';
    private static final char DOT_ABOVE = '\u0307';

    private CaseMapping() {}

    static boolean hasDotlessI(Locale locale) {
        return locale.getLanguage().equals("tr") || locale.getLanguage().equals("az");
    }

    static String toLowerCase(String text, boolean dotlessI) {
        StringBuilder lower = new StringBuilder(text.length());
        for (int i = 0, c; i < text.length(); i += Character.charCount(c)) {
            c = text.codePointAt(i);
            if (c == CAPITAL_SIGMA && isCasedNear(text, i, -1) && !isCasedNear(text, i, 1)) {
                lower.append(FINAL_SIGMA);
            } else if (dotlessI && c == 'I') {
                boolean dotted = i + 1 < text.length() && text.charAt(i + 1) == DOT_ABOVE;
                lower.append(dotted ? 'i' : DOTLESS_I);
                i += dotted ? 1 : 0;
            } else {
                lower.appendCodePoint(Character.toLowerCase(c));
            }
            if (c == DOTTED_CAPITAL_I && !dotlessI) {
                lower.append(DOT_ABOVE);
            }
        }
        return lower.toString();
    }

    static String toUpperCase(String text, boolean dotlessI) {
        StringBuilder upper = new StringBuilder(text.length());
        for (int i = 0, c; i < text.length(); i += Character.charCount(c)) {
            c = text.codePointAt(i);
            int single = dotlessI && c == 'i' ? DOTTED_CAPITAL_I : Character.toUpperCaseEx(c);
            if (single == Character.ERROR) {
                upper.append(Character.toUpperCaseCharArray(c));
            } else {
                upper.appendCodePoint(single);
            }
        }
        return upper.toString();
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
