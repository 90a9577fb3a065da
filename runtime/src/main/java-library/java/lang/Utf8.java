package java.lang;

/** The default charset. Malformed input is replaced just where Java SE replaces it. */
final class Utf8 {
    static final char REPLACEMENT = '\ufffd';

    private Utf8() {}

    static char[] decode(byte[] bytes, int offset, int length) {
        Bounds.checkCount(offset, length, bytes.length);
        char[] chars = new char[length];
        int count = Chars.widenAscii(bytes, offset, length, chars);
        for (int i = offset + count, end = offset + length; i < end; ) {
            int c = bytes[i++];
            if (c < 0) {
                int lead = c & 0xff;
                int missing = lead < 0xc2 || lead > 0xf4 ? -1 : lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
                // The second byte's range excludes overlong forms and code points beyond Unicode.
                int lowest = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
                int highest = lead == 0xf4 ? 0x8f : 0xbf;
                c = lead & 0x3f >> missing;
                for (; missing > 0 && i < end && (bytes[i] & 0xff) >= lowest && (bytes[i] & 0xff) <= highest; i++) {
                    c = c << 6 | bytes[i] & 0x3f;
                    missing--;
                    lowest = 0x80;
                    highest = 0xbf;
                }
                if (missing != 0 || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE)) {
                    c = REPLACEMENT;
                } else if (c > Character.MAX_VALUE) {
                    chars[count++] = Character.highSurrogate(c);
                    c = Character.lowSurrogate(c);
                }
            }
            chars[count++] = (char) c;
        }
        return count == length ? chars : StringPatch.copy(chars, 0, count);
    }

    static byte[] encode(char[] chars, int offset, int count) {
        if (Chars.isAscii(chars, offset, count)) {
            return Chars.narrowed(chars, offset, count);
        }
        int end = offset + count;
        int length = count;
        for (int i = offset; i < end; i++) {
            if (chars[i] >= 0x80) {
                int c = codePointAt(chars, i, end);
                length += continuationBytes(c) - (c > Character.MAX_VALUE ? 1 : 0);
                i += c > Character.MAX_VALUE ? 1 : 0;
            }
        }
        byte[] bytes = new byte[length];
        for (int i = offset, next = 0; i < end; i++) {
            if (chars[i] < 0x80) {
                bytes[next++] = (byte) chars[i];
                continue;
            }
            int c = codePointAt(chars, i, end);
            int more = continuationBytes(c);
            bytes[next++] = (byte) (more == 0 ? c : 0xff80 >> more | c >> 6 * more);
            while (more-- > 0) {
                bytes[next++] = (byte) (0x80 | c >> 6 * more & 0x3f);
            }
            i += c > Character.MAX_VALUE ? 1 : 0;
        }
        return bytes;
    }

    private static int continuationBytes(int c) {
        return c < 0x80 ? 0 : c < 0x800 ? 1 : c < 0x10000 ? 2 : 3;
    }

    /** Half of a pair becomes a question mark. */
    private static int codePointAt(char[] chars, int index, int end) {
        int c = Character.codePointAtImpl(chars, index, end);
        return c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE ? '?' : c;
    }
}
