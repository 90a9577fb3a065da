package java.lang;

import java.io.ObjectStreamField;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import sun.util.locale.SystemLocale;

/**
 * A string is {@code count} characters of {@code value} from {@code offset}, because native code reads and writes those
 * fields. The JDK's methods that remain see it as their UTF-16 form, through {@link #value()}.
 */
final class StringPatch {
    /** A substring may keep an array of this length alive, however short it is itself. */
    private static final int SHARED_ARRAY_LENGTH = 128;

    @Removed
    private byte[] value$17;

    @Removed
    private byte coder;

    @Removed
    private int hash;

    @Removed
    private boolean hashIsZero;

    @Existing
    static boolean COMPACT_STRINGS;

    /** Serialization treats strings apart from other objects. */
    @Removed
    private static ObjectStreamField[] serialPersistentFields;

    @Existing
    public static Comparator<String> CASE_INSENSITIVE_ORDER = new String$CaseInsensitiveComparatorPatch();

    final char[] value;
    final int offset;
    final int count;
    private int hashCode;

    /** Its {@code NSString}, in an iOS app. */
    private long nsString;

    /** Takes the array over without a copy. */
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

    public StringPatch(char[] chars) {
        this(chars, 0, chars.length);
    }

    public StringPatch(char[] chars, int offset, int count) {
        this(0, count, copy(chars, offset, count));
    }

    public StringPatch(int[] codePoints, int offset, int count) {
        this(Charsets.fromCodePoints(codePoints, offset, count), true);
    }

    public StringPatch(StringBuilder builder) {
        this((AbstractStringBuilder) builder, null);
    }

    @Replaces
    StringPatch(AbstractStringBuilder builder, Void unused) {
        this(builder.value, 0, builder.count);
    }

    /** How the JDK's own code makes a string of its two forms. */
    @Replaces
    StringPatch(byte[] bytes, byte coder) {
        this(
                coder == String.LATIN1 ? Charsets.widened(bytes, 0, bytes.length, 0) : Charsets.fromNativeOrder(bytes),
                true);
    }

    public StringPatch(byte[] bytes, int highByte, int offset, int length) {
        this(Charsets.widened(bytes, offset, length, highByte), true);
    }

    public StringPatch(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public StringPatch(byte[] bytes, int offset, int length) {
        this(Utf8.decode(bytes, offset, length), true);
    }

    public StringPatch(byte[] bytes, String charset) throws UnsupportedEncodingException {
        this(bytes, 0, bytes.length, charset);
    }

    public StringPatch(byte[] bytes, int offset, int length, String charset) throws UnsupportedEncodingException {
        this(Charsets.decode(bytes, offset, length, charset), true);
    }

    public StringPatch(byte[] bytes, Charset charset) {
        this(bytes, 0, bytes.length, charset);
    }

    public StringPatch(byte[] bytes, int offset, int length, Charset charset) {
        this(Charsets.decode(bytes, offset, length, charset), true);
    }

    static String owning(char[] chars) {
        return new StringPatch(0, chars.length, chars).self();
    }

    static StringPatch of(String string) {
        return (StringPatch) (Object) string;
    }

    String self() {
        return (String) (Object) this;
    }

    static char[] copy(char[] chars, int offset, int count) {
        Bounds.checkCount(offset, count, chars.length);
        return Chars.copyOf(chars, offset, count);
    }

    @Replaces
    byte[] value() {
        return Charsets.inNativeOrder(value, offset, count);
    }

    @Replaces
    byte coder() {
        return String.UTF16;
    }

    public byte[] getBytes() {
        return Utf8.encode(value, offset, count);
    }

    public byte[] getBytes(String charset) throws UnsupportedEncodingException {
        return Charsets.encode(value, offset, count, charset);
    }

    public byte[] getBytes(Charset charset) {
        return Charsets.encode(value, offset, count, charset);
    }

    public void getBytes(int begin, int end, byte[] target, int targetBegin) {
        Bounds.checkRange(begin, end, count);
        Bounds.checkCount(targetBegin, end - begin, target.length);
        for (int i = begin; i < end; i++) {
            target[targetBegin++] = (byte) value[offset + i];
        }
    }

    public int length() {
        return count;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public char charAt(int index) {
        if (index < 0 || index >= count) {
            throw Bounds.badIndex(index, count);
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
        int codePoint = Character.codePointAt(self(), second ? index - 1 : index);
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

    public int indexOf(int c) {
        return indexOf(c, 0);
    }

    @OnJdk(from = 21)
    public int indexOf(int c, int begin, int end) {
        int index = window(begin, end).indexOf(c, 0);
        return index < 0 ? index : begin + index;
    }

    @OnJdk(from = 21)
    public int indexOf(StringPatch part, int begin, int end) {
        int index = window(begin, end).indexOf(part, 0);
        return index < 0 ? index : begin + index;
    }

    private StringPatch window(int begin, int end) {
        Bounds.checkRange(begin, end, count);
        return new StringPatch(offset + begin, end - begin, value);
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
        if (length == count || length == 0) {
            // As in the JDK, where code that compares with == "" works.
            return length == count ? this : of("");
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
        return toLowerCase(SystemLocale.defaultLanguage());
    }

    public String toLowerCase(Locale locale) {
        return toLowerCase(locale.getLanguage());
    }

    private String toLowerCase(String language) {
        return isAscii() && !CaseMapping.hasDotlessI(language)
                ? withCaseFlipped('A')
                : CaseMapping.toLowerCase(self(), language);
    }

    public String toUpperCase() {
        return toUpperCase(SystemLocale.defaultLanguage());
    }

    public String toUpperCase(Locale locale) {
        return toUpperCase(locale.getLanguage());
    }

    private String toUpperCase(String language) {
        return isAscii() && !CaseMapping.hasDotlessI(language)
                ? withCaseFlipped('a')
                : CaseMapping.toUpperCase(self(), language);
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
        return flipped == null ? self() : owning(flipped);
    }

    public String intern() {
        String literal = findLiteral(self());
        return literal != null ? literal : InternTable.intern(self());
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

    public int codePointAt(int index) {
        char first = charAt(index);
        return Character.isHighSurrogate(first)
                ? Character.codePointAtImpl(value, offset + index, offset + count)
                : first;
    }

    public int codePointBefore(int index) {
        charAt(index - 1);
        return Character.codePointBeforeImpl(value, offset + index, offset);
    }

    public int codePointCount(int begin, int end) {
        Objects.checkFromToIndex(begin, end, count);
        return Character.codePointCountImpl(value, offset + begin, end - begin);
    }

    public IntStream chars() {
        return IntStream.range(0, count).map(this::charAt);
    }

    public boolean contentEquals(CharSequence text) {
        if (text instanceof String || text instanceof AbstractStringBuilder) {
            return equals(text.toString());
        }
        boolean same = text.length() == count;
        for (int i = 0; same && i < count; i++) {
            same = text.charAt(i) == value[offset + i];
        }
        return same;
    }

    @Replaces
    private int indexOfNonWhitespace() {
        int begin = 0;
        while (begin < count && Character.isWhitespace(value[offset + begin])) {
            begin++;
        }
        return begin;
    }

    @Replaces
    private int lastIndexOfNonWhitespace() {
        int end = count;
        while (end > 0 && Character.isWhitespace(value[offset + end - 1])) {
            end--;
        }
        return end;
    }

    public StringPatch strip() {
        return stripLeading().stripTrailing();
    }

    public StringPatch stripLeading() {
        return substring(indexOfNonWhitespace());
    }

    public StringPatch stripTrailing() {
        return substring(0, lastIndexOfNonWhitespace());
    }

    public String concat(StringPatch tail) {
        if (tail.count == 0) {
            return self();
        }
        char[] chars = Chars.allocate((long) count + tail.count);
        System.arraycopy(value, offset, chars, 0, count);
        System.arraycopy(tail.value, tail.offset, chars, count, tail.count);
        return owning(chars);
    }

    public String repeat(int times) {
        if (times < 0) {
            throw new IllegalArgumentException("count is negative: " + times);
        }
        char[] chars = Chars.allocate((long) count * times);
        for (int end = 0; end < chars.length; end += count) {
            System.arraycopy(value, offset, chars, end, count);
        }
        return times == 1 ? self() : chars.length == 0 ? "" : owning(chars);
    }

    @Replaces
    static String join(String prefix, String suffix, String delimiter, String[] texts, int size) {
        StringBuilder joined = new StringBuilder(prefix);
        for (int i = 0; i < size; i++) {
            joined.append(i == 0 ? "" : delimiter).append(texts[i]);
        }
        return joined.append(suffix).toString();
    }

    public String replace(char old, char replacement) {
        int first = old == replacement ? -1 : indexOf(old, 0);
        if (first < 0) {
            return self();
        }
        char[] chars = toCharArray();
        for (int i = first; i < chars.length; i++) {
            chars[i] = chars[i] == old ? replacement : chars[i];
        }
        return owning(chars);
    }

    public String replace(CharSequence target, CharSequence replacement) {
        StringPatch wanted = of(target.toString());
        String inserted = replacement.toString();
        int at = indexOf(wanted, 0);
        if (at < 0) {
            return self();
        }
        StringBuilder result = new StringBuilder(count);
        int copied = 0;
        while (at >= 0) {
            result.append(value, offset + copied, at - copied).append(inserted);
            copied = at + wanted.count;
            at = at == count ? -1 : indexOf(wanted, Math.max(copied, at + 1));
        }
        return result.append(value, offset + copied, count - copied).toString();
    }
}
