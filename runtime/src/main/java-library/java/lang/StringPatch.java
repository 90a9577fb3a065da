package java.lang;

import java.io.BufferedReader;
import java.io.Serializable;
import java.io.StringReader;
import java.io.UnsupportedEncodingException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.LocalePatch;
import java.util.StringJoiner;
import java.util.regex.PatternPatch;
import java.util.stream.Stream;

/** A string is {@code count} characters of {@code value} from {@code offset}. Native code relies on those fields. */
public final class StringPatch implements Serializable {
    /** A substring may keep an array of this length alive, however short it is itself. */
    private static final int SHARED_ARRAY_LENGTH = 128;

    @Existing
    public static final Comparator<String> CASE_INSENSITIVE_ORDER = new CaseInsensitiveComparator();

    @Removed
    private static ArrayList<String> str;

    @Removed
    private static char[] ZERO_CHAR;

    @Existing
    final char[] value;

    @Existing
    final int offset;

    @Existing
    final int count;

    @Existing
    private int hashCode;

    /** Takes the array over without a copy. */
    @Replaces
    StringPatch(int offset, int count, char[] value) {
        this.value = value;
        this.offset = offset;
        this.count = count;
    }

    private StringPatch(char[] value, boolean owned) {
        this(0, value.length, value);
    }

    public StringPatch() {
        this(0, 0, new char[0]);
    }

    public StringPatch(StringPatch original) {
        this(original.offset, original.count, original.value);
    }

    public StringPatch(char[] chars, int offset, int count) {
        this(0, count, copy(chars, offset, count));
    }

    public StringPatch(StringBuilderPatch builder) {
        this(builder.value, 0, builder.count);
    }

    public StringPatch(byte[] bytes, int offset, int length) {
        this(Utf8.decode(bytes, offset, length), true);
    }

    public StringPatch(byte[] bytes, int offset, int length, String charset) throws UnsupportedEncodingException {
        this(bytesToChars(bytes, offset, length, charset), true);
    }

    static String owning(char[] chars) {
        return new StringPatch(0, chars.length, chars).toString();
    }

    static char[] copy(char[] chars, int offset, int count) {
        Bounds.checkCount(offset, count, chars.length);
        return Chars.copyOf(chars, offset, count);
    }

    @Replaces
    private static char[] bytesToChars(byte[] bytes, int offset, int length, String charset)
            throws UnsupportedEncodingException {
        return Charsets.decode(bytes, offset, length, charset);
    }

    @Replaces
    private static byte[] charsToBytes(char[] chars, char[] charset) throws UnsupportedEncodingException {
        return charset == null
                ? Utf8.encode(chars, 0, chars.length)
                : Charsets.encode(chars, 0, chars.length, new String(charset));
    }

    public byte[] getBytes() {
        return Utf8.encode(value, offset, count);
    }

    /** The library takes null for the default charset, and the framework passes it. */
    public byte[] getBytes(String charset) throws UnsupportedEncodingException {
        return charset == null ? getBytes() : Charsets.encode(value, offset, count, charset);
    }

    public char charAt(int index) {
        if (index < 0 || index >= count) {
            throw Bounds.badIndex(index);
        }
        return value[offset + index];
    }

    public void getChars(int begin, int end, char[] target, int targetBegin) {
        Bounds.checkRange(begin, end, count);
        Bounds.checkCount(targetBegin, end - begin, target.length);
        System.arraycopy(value, offset + begin, target, targetBegin, end - begin);
    }

    public char[] toCharArray() {
        return copy(value, offset, count);
    }

    @Override
    public String toString() {
        return (String) (Object) this;
    }

    @Override
    public int hashCode() {
        return hashCode != 0 ? hashCode : computeHashCode();
    }

    private int computeHashCode() {
        char[] chars = value;
        int hash = 0;
        for (int i = offset, end = offset + count; i < end; i++) {
            hash = 31 * hash + chars[i];
        }
        hashCode = hash;
        return hash;
    }

    @Override
    public boolean equals(Object other) {
        if (other == this) {
            return true;
        }
        return other instanceof StringPatch && ((StringPatch) other).count == count && holds((StringPatch) other, 0);
    }

    /** Whether the other string stands at an index, at which it is known to fit. */
    private boolean holds(StringPatch other, int index) {
        return Chars.commonPrefix(value, offset + index, other.value, other.offset, other.count) == other.count;
    }

    public int compareTo(StringPatch other) {
        int length = Math.min(count, other.count);
        int same = Chars.commonPrefix(value, offset, other.value, other.offset, length);
        return same == length ? count - other.count : value[offset + same] - other.value[other.offset + same];
    }

    public boolean startsWith(StringPatch prefix, int index) {
        return index >= 0 && index <= count - prefix.count && holds(prefix, index);
    }

    public boolean startsWith(StringPatch prefix) {
        return startsWith(prefix, 0);
    }

    public boolean endsWith(StringPatch suffix) {
        return startsWith(suffix, count - suffix.count);
    }

    public boolean regionMatches(int start, StringPatch other, int otherStart, int length) {
        return regionsExist(start, other, otherStart, length)
                && Chars.commonPrefix(value, offset + start, other.value, other.offset + otherStart, length) >= length;
    }

    public boolean regionMatches(boolean ignoreCase, int start, StringPatch other, int otherStart, int length) {
        if (!ignoreCase) {
            return regionMatches(start, other, otherStart, length);
        }
        return regionsExist(start, other, otherStart, length) && compareFolded(start, other, otherStart, length) == 0;
    }

    private boolean regionsExist(int start, StringPatch other, int otherStart, long length) {
        return start >= 0 && otherStart >= 0 && start <= count - length && otherStart <= other.count - length;
    }

    public boolean equalsIgnoreCase(StringPatch other) {
        return other != null && other.count == count && compareFolded(0, other, 0, count) == 0;
    }

    public int compareToIgnoreCase(StringPatch other) {
        int order = compareFolded(0, other, 0, Math.min(count, other.count));
        return order != 0 ? order : count - other.count;
    }

    private int compareFolded(int start, StringPatch other, int otherStart, int length) {
        for (int i = 0; i < length; i++) {
            if (value[offset + start + i] != other.value[other.offset + otherStart + i]) {
                int order = folded(start + i) - other.folded(otherStart + i);
                if (order != 0) {
                    return order;
                }
            }
        }
        return 0;
    }

    /** The code point that the character at an index is part of, in a case that all its other cases share. */
    private int folded(int index) {
        boolean second = index > 0 && Character.isSurrogatePair(charAt(index - 1), charAt(index));
        int codePoint = Character.codePointAt(toString(), second ? index - 1 : index);
        return Character.toLowerCase(Character.toUpperCase(codePoint));
    }

    public int indexOf(int c, int from) {
        if (c > Character.MAX_VALUE) {
            return c > Character.MAX_CODE_POINT ? -1 : indexOf(ofCodePoint(c), from);
        }
        char[] chars = value;
        for (int i = Math.max(from, 0); i < count; i++) {
            if (chars[offset + i] == c) {
                return i;
            }
        }
        return -1;
    }

    public int indexOf(StringPatch part) {
        return indexOf(part, 0);
    }

    public int indexOf(StringPatch part, int from) {
        int start = Math.max(from, 0);
        if (part.count == 0) {
            return Math.min(start, count);
        }
        char[] chars = value;
        char first = part.value[part.offset];
        for (int i = start, last = count - part.count; i <= last; i++) {
            if (chars[offset + i] == first && holds(part, i)) {
                return i;
            }
        }
        return -1;
    }

    public int lastIndexOf(int c) {
        return lastIndexOf(c, count);
    }

    public int lastIndexOf(int c, int from) {
        if (c > Character.MAX_VALUE) {
            return c > Character.MAX_CODE_POINT ? -1 : lastIndexOf(ofCodePoint(c), from);
        }
        int i = Math.min(from, count - 1);
        while (i >= 0 && value[offset + i] != c) {
            i--;
        }
        return Math.max(i, -1);
    }

    public int lastIndexOf(StringPatch part, int from) {
        int i = Math.min(from, count - part.count);
        while (i >= 0 && !holds(part, i)) {
            i--;
        }
        return Math.max(i, -1);
    }

    private static StringPatch ofCodePoint(int c) {
        return new StringPatch(Character.toChars(c), true);
    }

    public StringPatch substring(int begin) {
        return substring(begin, count);
    }

    public StringPatch substring(int begin, int end) {
        Bounds.checkRange(begin, end, count);
        int length = end - begin;
        if (length == count) {
            return this;
        }
        boolean share = value.length <= SHARED_ARRAY_LENGTH || length >= value.length / 2;
        return share ? new StringPatch(offset + begin, length, value) : new StringPatch(value, offset + begin, length);
    }

    public StringPatch trim() {
        int begin = 0;
        int end = count;
        while (begin < end && value[offset + begin] <= ' ') {
            begin++;
        }
        while (begin < end && value[offset + end - 1] <= ' ') {
            end--;
        }
        return substring(begin, end);
    }

    public String toLowerCase() {
        return isAscii() ? withCaseFlipped('A') : Unicode.toLowerCase(toString());
    }

    public String toUpperCase() {
        return isAscii() ? withCaseFlipped('a') : Unicode.toUpperCase(toString());
    }

    private boolean isAscii() {
        return Chars.isAscii(value, offset, count);
    }

    private String withCaseFlipped(char firstLetter) {
        char[] flipped = null;
        for (int i = 0; i < count; i++) {
            if ((char) (value[offset + i] - firstLetter) < 26) {
                flipped = flipped == null ? toCharArray() : flipped;
                flipped[i] ^= 32;
            }
        }
        return flipped == null ? toString() : owning(flipped);
    }

    public String intern() {
        String literal = findLiteral(toString());
        return literal != null ? literal : InternTable.intern(toString());
    }

    /** The program's literal that equals the text, or null. */
    private static native String findLiteral(String text);

    public static String valueOf(char c) {
        return owning(new char[] {c});
    }

    public static String valueOf(int value) {
        return Digits.decimal(value);
    }

    public static String valueOf(long value) {
        return Digits.decimal(value);
    }

    public static String format(String format, Object... arguments) {
        return new TextFormatter(format, arguments).format();
    }

    /** The collector releases a string's native peer itself, so that strings need no finalizer. */
    @Removed
    protected native void finalize();

    @Removed
    private static native void releaseNSString(long peer);

    public static String format(Locale locale, String format, Object... arguments) {
        LocalePatch.requireFormattable(locale);
        return format(format, arguments);
    }

    public String formatted(Object... arguments) {
        return format(toString(), arguments);
    }

    public String toLowerCase(Locale locale) {
        return toLowerCase();
    }

    public int codePointAt(int index) {
        return Character.codePointAt(toString(), index);
    }

    public int codePointCount(int begin, int end) {
        return Character.codePointCount(toString(), begin, end);
    }

    public boolean isBlank() {
        return stripLeading().count == 0;
    }

    public StringPatch strip() {
        return stripLeading().stripTrailing();
    }

    public StringPatch stripLeading() {
        int begin = 0;
        while (begin < count && Character.isWhitespace(charAt(begin))) {
            begin++;
        }
        return substring(begin);
    }

    public StringPatch stripTrailing() {
        int end = count;
        while (end > 0 && Character.isWhitespace(charAt(end - 1))) {
            end--;
        }
        return substring(0, end);
    }

    public String repeat(int times) {
        if (times < 0) {
            throw new IllegalArgumentException("count is negative: " + times);
        }
        char[] chars = new char[(int) Math.min((long) count * times, Integer.MAX_VALUE)];
        for (int end = 0; end < (long) count * times; end += count) {
            System.arraycopy(value, offset, chars, end, count);
        }
        return owning(chars);
    }

    public static String join(CharSequence delimiter, CharSequence... texts) {
        return join(delimiter, Arrays.asList(texts));
    }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> texts) {
        StringJoiner joiner = new StringJoiner(delimiter);
        for (CharSequence text : texts) {
            joiner.add(text);
        }
        return joiner.toString();
    }

    public String replace(CharSequence target, CharSequence replacement) {
        String text = toString();
        String wanted = target.toString();
        String inserted = replacement.toString();
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (int at, from = 0;
                from <= count && (at = text.indexOf(wanted, from)) >= 0;
                from = Math.max(copied, at + 1)) {
            result.append(value, offset + copied, at - copied).append(inserted);
            copied = at + wanted.length();
        }
        return result.append(value, offset + copied, count - copied).toString();
    }

    public boolean matches(String regex) {
        return PatternPatch.matches(regex, toString());
    }

    public String replaceAll(String regex, String replacement) {
        return PatternPatch.compile(regex).matcher(toString()).replaceAll(replacement);
    }

    public String replaceFirst(String regex, String replacement) {
        return PatternPatch.compile(regex).matcher(toString()).replaceFirst(replacement);
    }

    public String[] split(String regex) {
        return split(regex, 0);
    }

    public String[] split(String regex, int limit) {
        return PatternPatch.compile(regex).split(toString(), limit);
    }

    public Stream<String> lines() {
        return new BufferedReader(new StringReader(toString())).lines();
    }
}
