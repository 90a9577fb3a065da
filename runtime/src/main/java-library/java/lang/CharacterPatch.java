package java.lang;

import java.io.Serializable;

/** Classifies all of Unicode, where the library knows ASCII or throws. ASCII never reaches the tables. */
final class CharacterPatch implements Serializable {
    @SuppressWarnings("unchecked")
    @Existing
    public static final Class<Character> TYPE = char[].class.getComponentType();

    @Existing
    public static final byte PRIVATE_USE = 18;

    private static final Character[] CACHE = new Character[128];

    private static final int LETTER_CATEGORIES = 1 << Character.UPPERCASE_LETTER
            | 1 << Character.LOWERCASE_LETTER
            | 1 << Character.TITLECASE_LETTER
            | 1 << Character.MODIFIER_LETTER
            | 1 << Character.OTHER_LETTER;

    static {
        for (char c = 0; c < CACHE.length; c++) {
            CACHE[c] = new Character(c);
        }
    }

    public static Character valueOf(char c) {
        return c < 128 ? CACHE[c] : new Character(c);
    }

    public static int hashCode(char c) {
        return c;
    }

    public static int getType(int c) {
        return Unicode.lookUp(CharacterTables.PROPERTIES, c) & Unicode.CATEGORY;
    }

    public static boolean isLetter(int c) {
        return c < 128 ? (c | 32) >= 'a' && (c | 32) <= 'z' : (LETTER_CATEGORIES >> getType(c) & 1) != 0;
    }

    public static boolean isDigit(int c) {
        return c < 128 ? c >= '0' && c <= '9' : Unicode.lookUp(CharacterTables.DIGITS, c) != 0;
    }

    public static boolean isLetterOrDigit(int c) {
        return isLetter(c) || isDigit(c);
    }

    public static boolean isJavaIdentifierStart(int c) {
        int type = getType(c);
        return isLetter(c)
                || type == Character.LETTER_NUMBER
                || type == Character.CURRENCY_SYMBOL
                || type == Character.CONNECTOR_PUNCTUATION;
    }

    public static boolean isBmpCodePoint(int c) {
        return c >>> 16 == 0;
    }

    public static boolean isLowerCase(int c) {
        return c < 128
                ? c >= 'a' && c <= 'z'
                : (Unicode.lookUp(CharacterTables.PROPERTIES, c) & Unicode.LOWER_CASE) != 0;
    }

    public static boolean isUpperCase(int c) {
        return c < 128
                ? c >= 'A' && c <= 'Z'
                : (Unicode.lookUp(CharacterTables.PROPERTIES, c) & Unicode.UPPER_CASE) != 0;
    }

    public static boolean isSpaceChar(char c) {
        return c == 0xa0 || c == 0x2007 || c == 0x202f || (c >= ' ' && isWhitespace((int) c));
    }

    public static boolean isWhitespace(char c) {
        return isWhitespace((int) c);
    }

    public static boolean isWhitespace(int c) {
        if (c < 0x1680) {
            return c <= ' ' && (c >= 0x1c || (c >= '\t' && c <= '\r'));
        }
        return c == 0x1680
                || (c >= 0x2000 && c <= 0x200a && c != 0x2007)
                || c == 0x2028
                || c == 0x2029
                || c == 0x205f
                || c == 0x3000;
    }

    public static char toLowerCase(char c) {
        return (char) toLowerCase((int) c);
    }

    public static int toLowerCase(int c) {
        if (c < 128) {
            return c >= 'A' && c <= 'Z' ? c + 32 : c;
        }
        return Unicode.shifted(c, Unicode.lookUp(CharacterTables.TO_LOWER, c));
    }

    public static int toUpperCase(int c) {
        if (c < 128) {
            return c >= 'a' && c <= 'z' ? c - 32 : c;
        }
        return Unicode.shifted(c, Unicode.lookUp(CharacterTables.TO_UPPER, c));
    }

    public static char toTitleCase(char c) {
        return (char) toTitleCase((int) c);
    }

    public static int toTitleCase(int c) {
        return Unicode.shifted(toUpperCase(c), Unicode.lookUp(CharacterTables.UPPER_TO_TITLE, c));
    }

    public static int digit(char c, int radix) {
        return digit((int) c, radix);
    }

    public static int digit(int c, int radix) {
        int value = c >= '0' && c <= '9' ? c - '0' : otherDigit(c);
        return value < radix && radix >= Character.MIN_RADIX && radix <= Character.MAX_RADIX ? value : -1;
    }

    private static int otherDigit(int c) {
        int fullWidthShift = 0xff21 - 'A';
        int letter = (c >= 0xff21 ? c - fullWidthShift : c) | 32;
        if (letter >= 'a' && letter <= 'z') {
            return letter - 'a' + 10;
        }
        int phase = c < 128 ? 0 : Unicode.lookUp(CharacterTables.DIGITS, c);
        return phase == 0 ? -1 : (c - phase) & 15;
    }

    public static int compare(char a, char b) {
        return a - b;
    }

    public static String toString(char c) {
        return String.valueOf(c);
    }

    public static String toString(int c) {
        return new StringBuilderPatch().appendCodePoint(c).toString();
    }

    public static char forDigit(int digit, int radix) {
        boolean valid = digit >= 0 && digit < radix && radix >= Character.MIN_RADIX && radix <= Character.MAX_RADIX;
        return valid ? Digits.character(digit) : 0;
    }

    public static boolean isISOControl(char c) {
        return isISOControl((int) c);
    }

    public static boolean isISOControl(int c) {
        return (c >= 0 && c < 0x20) || (c >= 0x7f && c < 0xa0);
    }
}
