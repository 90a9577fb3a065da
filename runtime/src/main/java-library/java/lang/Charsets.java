package java.lang;

import java.io.UnsupportedEncodingException;

/** Converts text by the name of a charset: the six that every Java has, and the common single-byte ones. */
public final class Charsets {
    private static final int UTF_8 = 0;
    private static final int UTF_16 = 1;
    private static final int UTF_16_BIG_ENDIAN = 2;
    private static final int UTF_16_LITTLE_ENDIAN = 3;
    private static final int ASCII = 4;
    private static final int LATIN_1 = 5;
    private static final int FIRST_IN_TABLE = 6;

    /** A charset's number is that of its line. */
    private static final String NAMES = " utf-8 utf8 \n"
            + " utf-16 utf16 utf_16 unicode unicodebig \n"
            + " utf-16be utf_16be unicodebigunmarked \n"
            + " utf-16le utf_16le unicodelittleunmarked \n"
            + " us-ascii ascii iso646-us \n"
            + " iso-8859-1 iso8859-1 iso8859_1 iso_8859_1 iso_8859-1 8859_1 latin1 l1 \n"
            + CharacterTables.SINGLE_BYTE_NAMES;

    private static final char BYTE_ORDER_MARK = '\ufeff';

    private Charsets() {}

    /** Gives the name back if it is that of a known charset. */
    public static String check(String name) throws UnsupportedEncodingException {
        find(name);
        return name;
    }

    private static int find(String name) throws UnsupportedEncodingException {
        if (name.equals("UTF-8")) {
            return UTF_8;
        }
        int index = name.indexOf(' ') < 0 ? NAMES.indexOf(' ' + name.toLowerCase() + ' ') : -1;
        if (index < 0) {
            throw new UnsupportedEncodingException(name);
        }
        int line = 0;
        for (int i = 0; i < index; i++) {
            line += NAMES.charAt(i) == '\n' ? 1 : 0;
        }
        return line;
    }

    public static char[] decode(byte[] bytes, int offset, int length, String name) throws UnsupportedEncodingException {
        int charset = find(name);
        Bounds.checkCount(offset, length, bytes.length);
        if (charset == UTF_8) {
            return Utf8.decode(bytes, offset, length);
        }
        if (charset < ASCII) {
            return decodeUtf16(bytes, offset, offset + length, charset);
        }
        char[] chars = new char[length];
        for (int i = 0; i < length; i++) {
            chars[i] = character(bytes[offset + i] & 0xff, charset);
        }
        return chars;
    }

    static byte[] encode(char[] chars, int offset, int count, String name) throws UnsupportedEncodingException {
        int charset = find(name);
        if (charset == UTF_8) {
            return Utf8.encode(chars, offset, count);
        }
        if (charset < ASCII) {
            return encodeUtf16(chars, offset, offset + count, charset);
        }
        byte[] bytes = new byte[count];
        int length = 0;
        for (int i = offset; i < offset + count; i++) {
            int c = codePointAt(chars, i, offset + count, '?');
            bytes[length++] = (byte) (c < 0x80 ? c : code(c, charset));
            i += c > Character.MAX_VALUE ? 1 : 0;
        }
        byte[] exact = new byte[length];
        System.arraycopy(bytes, 0, exact, 0, length);
        return exact;
    }

    /** The code point that starts at an index, or the substitute for half of a surrogate pair. */
    static int codePointAt(char[] chars, int index, int end, char substitute) {
        char c = chars[index];
        if (!Character.isSurrogate(c)) {
            return c;
        }
        boolean paired = index + 1 < end && Character.isSurrogatePair(c, chars[index + 1]);
        return paired ? Character.toCodePoint(c, chars[index + 1]) : substitute;
    }

    private static char character(int code, int charset) {
        if (code < 0x80 || charset == LATIN_1) {
            return (char) code;
        }
        return charset == ASCII
                ? Utf8.REPLACEMENT
                : CharacterTables.SINGLE_BYTE_UPPER_HALVES.charAt((charset - FIRST_IN_TABLE) * 0x80 + code - 0x80);
    }

    private static int code(int c, int charset) {
        for (int code = 0x80; code <= 0xff && c != Utf8.REPLACEMENT; code++) {
            if (character(code, charset) == c) {
                return code;
            }
        }
        return '?';
    }

    private static char[] decodeUtf16(byte[] bytes, int start, int end, int charset) {
        int highByte = charset == UTF_16_LITTLE_ENDIAN ? 1 : 0;
        int i = start;
        if (charset == UTF_16 && end - start >= 2) {
            highByte = unit(bytes, i, 1) == BYTE_ORDER_MARK ? 1 : 0;
            i += unit(bytes, i, highByte) == BYTE_ORDER_MARK ? 2 : 0;
        }
        char[] chars = new char[(end - i + 1) / 2];
        int count = 0;
        for (; i < end; i += 2) {
            char c = i + 1 < end ? unit(bytes, i, highByte) : Utf8.REPLACEMENT;
            if (Character.isHighSurrogate(c)) {
                // The next unit goes with a high surrogate, whether or not it fits.
                i += 2;
                boolean paired = i + 1 < end && Character.isLowSurrogate(unit(bytes, i, highByte));
                chars[count++] = paired ? c : Utf8.REPLACEMENT;
                if (paired) {
                    chars[count++] = unit(bytes, i, highByte);
                }
            } else {
                chars[count++] = Character.isLowSurrogate(c) ? Utf8.REPLACEMENT : c;
            }
        }
        return StringPatch.copy(chars, 0, count);
    }

    private static char unit(byte[] bytes, int index, int highByte) {
        return (char) (bytes[index + highByte] << 8 | bytes[index + 1 - highByte] & 0xff);
    }

    private static byte[] encodeUtf16(char[] chars, int start, int end, int charset) {
        int highByte = charset == UTF_16_LITTLE_ENDIAN ? 1 : 0;
        int first = charset == UTF_16 && end > start ? start - 1 : start;
        byte[] bytes = new byte[2 * (end - first)];
        boolean inPair = false;
        for (int i = first; i < end; i++) {
            int c = i < start ? BYTE_ORDER_MARK : inPair ? chars[i] : codePointAt(chars, i, end, Utf8.REPLACEMENT);
            inPair = c > Character.MAX_VALUE;
            int unit = inPair ? chars[i] : c;
            bytes[2 * (i - first) + highByte] = (byte) (unit >> 8);
            bytes[2 * (i - first) + 1 - highByte] = (byte) unit;
        }
        return bytes;
    }

    /** The name that Java SE knows the charset by. */
    public static String canonical(String name) throws UnsupportedEncodingException {
        int start = 1;
        for (int line = find(name); line > 0; line--) {
            start = NAMES.indexOf('\n', start) + 2;
        }
        String first = NAMES.substring(start, NAMES.indexOf(' ', start));
        return first.startsWith("windows") ? first : first.toUpperCase();
    }

    /** How many of the first bytes of a stream can be decoded without those that follow. */
    public static int wholeCharacters(byte[] bytes, int length, String name) throws UnsupportedEncodingException {
        int charset = find(name);
        if (charset == UTF_8) {
            return Utf8.wholeCharacters(bytes, length);
        }
        if (charset >= ASCII) {
            return length;
        }
        int highByte = find(continuation(bytes, name)) == UTF_16_LITTLE_ENDIAN ? 1 : 0;
        int end = 0;
        for (int next = 0; next + 2 <= length; end = next <= length ? next : end) {
            next += Character.isHighSurrogate(unit(bytes, next, highByte)) ? 4 : 2;
        }
        return end;
    }

    /** The charset for the rest of a stream that has begun with these bytes, which may give the byte order. */
    public static String continuation(byte[] bytes, String name) throws UnsupportedEncodingException {
        return find(name) != UTF_16 ? name : unit(bytes, 0, 1) == BYTE_ORDER_MARK ? "UTF-16LE" : "UTF-16BE";
    }
}
