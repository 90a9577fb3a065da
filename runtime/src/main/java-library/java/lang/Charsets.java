package java.lang;

import dev.winnow.runtime.Contract;
import java.io.UnsupportedEncodingException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.Objects;
import sun.nio.cs.ISO_8859_1;
import sun.nio.cs.KeptCharsets;
import sun.nio.cs.US_ASCII;
import sun.nio.cs.UTF_8;

/** Between a string's characters and bytes. The commonest charsets need none of {@code java.nio}. */
final class Charsets {
    private Charsets() {}

    static char[] decode(byte[] bytes, int offset, int length, String charset) throws UnsupportedEncodingException {
        return isUtf8(charset)
                ? Utf8.decode(bytes, offset, length)
                : decode(bytes, offset, length, KeptCharsets.forName(charset));
    }

    static char[] decode(byte[] bytes, int offset, int length, Charset charset) {
        if (charset instanceof UTF_8) {
            return Utf8.decode(bytes, offset, length);
        }
        if (charset instanceof ISO_8859_1) {
            return widened(bytes, offset, length, 0);
        }
        Objects.requireNonNull(charset);
        Bounds.checkCount(offset, length, bytes.length);
        try {
            CharBuffer chars = charset.newDecoder()
                    .onMalformedInput(CodingErrorAction.REPLACE)
                    .onUnmappableCharacter(CodingErrorAction.REPLACE)
                    .decode(ByteBuffer.wrap(bytes, offset, length));
            return Arrays.copyOf(chars.array(), chars.limit());
        } catch (CharacterCodingException e) {
            throw new Error(e);
        }
    }

    static byte[] encode(char[] chars, int offset, int count, String charset) throws UnsupportedEncodingException {
        return isUtf8(charset)
                ? Utf8.encode(chars, offset, count)
                : encode(chars, offset, count, KeptCharsets.forName(charset));
    }

    static byte[] encode(char[] chars, int offset, int count, Charset charset) {
        if (charset instanceof UTF_8
                || (charset instanceof ISO_8859_1 || charset instanceof US_ASCII)
                        && Chars.isAscii(chars, offset, count)) {
            return Utf8.encode(chars, offset, count);
        }
        try {
            ByteBuffer bytes = charset.newEncoder()
                    .onMalformedInput(CodingErrorAction.REPLACE)
                    .onUnmappableCharacter(CodingErrorAction.REPLACE)
                    .encode(CharBuffer.wrap(Chars.copyOf(chars, offset, count)));
            return Arrays.copyOf(bytes.array(), bytes.limit());
        } catch (CharacterCodingException e) {
            throw new Error(e);
        }
    }

    /** Codename One's port passes null for the default charset. */
    private static boolean isUtf8(String charset) {
        return charset == null || charset.equals("UTF-8");
    }

    static char[] widened(byte[] bytes, int offset, int length, int highByte) {
        Bounds.checkCount(offset, length, bytes.length);
        char[] chars = new char[length];
        for (int i = 0; i < length; i++) {
            chars[i] = (char) (highByte << 8 | bytes[offset + i] & 0xff);
        }
        return chars;
    }

    static char[] fromCodePoints(int[] codePoints, int offset, int count) {
        Bounds.checkCount(offset, count, codePoints.length);
        StringBuilder text = new StringBuilder(count);
        for (int i = offset; i < offset + count; i++) {
            if (!Character.isValidCodePoint(codePoints[i])) {
                throw new IllegalArgumentException(Integer.toString(codePoints[i]));
            }
            text.appendCodePoint(codePoints[i]);
        }
        return text.toString().toCharArray();
    }

    static char[] fromNativeOrder(byte[] bytes) {
        char[] chars = new char[bytes.length / 2];
        Vm.copyBytes(bytes, Contract.ARRAY_ELEMENTS_AT, chars, Contract.ARRAY_ELEMENTS_AT, 2L * chars.length);
        return chars;
    }

    static byte[] inNativeOrder(char[] chars, int offset, int count) {
        byte[] bytes = new byte[Math.multiplyExact(2, count)];
        Vm.copyBytes(chars, Contract.ARRAY_ELEMENTS_AT + 2L * offset, bytes, Contract.ARRAY_ELEMENTS_AT, bytes.length);
        return bytes;
    }
}
