package java.lang;

import java.util.stream.IntStream;

/** What the JDK's two builders share. Every concatenation runs through here, so the common paths are short. */
abstract class AbstractStringBuilder implements Appendable, CharSequence {
    private static final int SPARE_CAPACITY = 16;

    /** Up to this length a loop is quicker than a call. */
    private static final int SHORT_COPY = 6;

    char[] value;
    int count;

    /** For deserialization, which calls {@link #initBytes}. */
    AbstractStringBuilder() {
        this(0);
    }

    AbstractStringBuilder(int capacity) {
        value = new char[capacity];
    }

    AbstractStringBuilder(String text) {
        this(text.length() + SPARE_CAPACITY);
        appendText(text);
    }

    AbstractStringBuilder(CharSequence text) {
        this(text.length() + SPARE_CAPACITY);
        appendRange(text, 0, text.length());
    }

    void initBytes(char[] chars, int offset, int length) {
        value = StringPatch.copy(chars, offset, length);
    }

    @Override
    public int length() {
        return count;
    }

    public int capacity() {
        return value.length;
    }

    int compareTo(AbstractStringBuilder other) {
        return view().compareTo(other.view());
    }

    /** Makes room for more characters, and gives the array. */
    private char[] reserve(int more) {
        if (more > value.length - count) {
            enlargeBuffer(count + more);
        }
        return value;
    }

    private void enlargeBuffer(int minimum) {
        if (minimum < 0) {
            throw new OutOfMemoryError("Required length exceeds implementation limit");
        }
        char[] larger = new char[Math.max(minimum, 2 * value.length + 2)];
        System.arraycopy(value, 0, larger, 0, count);
        value = larger;
    }

    public void ensureCapacity(int minimum) {
        if (minimum > value.length) {
            enlargeBuffer(minimum);
        }
    }

    public void trimToSize() {
        value = StringPatch.copy(value, 0, count);
    }

    public void setLength(int length) {
        if (length < 0) {
            throw new StringIndexOutOfBoundsException(length);
        }
        ensureCapacity(length);
        for (int i = count; i < length; i++) {
            value[i] = 0;
        }
        count = length;
    }

    @Override
    public AbstractStringBuilder append(char c) {
        return appendChar(c);
    }

    private AbstractStringBuilder appendChar(char c) {
        reserve(1)[count++] = c;
        return this;
    }

    public AbstractStringBuilder appendCodePoint(int c) {
        return Character.isBmpCodePoint(c) ? appendChar((char) c) : appendChars(Character.toChars(c), 0, 2);
    }

    public AbstractStringBuilder append(String text) {
        return appendText(text);
    }

    private AbstractStringBuilder appendText(String text) {
        StringPatch chars = StringPatch.of(text == null ? "null" : text);
        return appendChars(chars.value, chars.offset, chars.count);
    }

    private AbstractStringBuilder appendChars(char[] chars, int offset, int length) {
        char[] target = reserve(length);
        int start = count;
        if (length <= SHORT_COPY) {
            for (int i = 0; i < length; i++) {
                target[start + i] = chars[offset + i];
            }
        } else {
            System.arraycopy(chars, offset, target, start, length);
        }
        count = start + length;
        return this;
    }

    public AbstractStringBuilder append(char[] chars, int offset, int length) {
        checkSource(offset, offset + length, chars.length);
        return appendChars(chars, offset, length);
    }

    public AbstractStringBuilder append(char[] chars) {
        return appendChars(chars, 0, chars.length);
    }

    public AbstractStringBuilder append(Object object) {
        return appendText(String.valueOf(object));
    }

    public AbstractStringBuilder append(StringBuffer text) {
        return appendText(text == null ? null : text.toString());
    }

    AbstractStringBuilder append(AbstractStringBuilder text) {
        return text == null ? appendText(null) : appendChars(text.value, 0, text.count);
    }

    @Override
    public AbstractStringBuilder append(CharSequence text) {
        return text == null ? appendText(null) : appendRange(text, 0, text.length());
    }

    @Override
    public AbstractStringBuilder append(CharSequence text, int begin, int end) {
        CharSequence source = text == null ? "null" : text;
        checkSource(begin, end, source.length());
        return appendRange(source, begin, end);
    }

    private AbstractStringBuilder appendRange(CharSequence text, int begin, int end) {
        if (text instanceof String string) {
            return appendChars(StringPatch.of(string).value, StringPatch.of(string).offset + begin, end - begin);
        }
        reserve(end - begin);
        for (int i = begin; i < end; i++) {
            appendChar(text.charAt(i));
        }
        return this;
    }

    private static void checkSource(int begin, int end, int length) {
        if (begin < 0 || begin > end || end > length) {
            throw new IndexOutOfBoundsException("start " + begin + ", end " + end + ", length " + length);
        }
    }

    public AbstractStringBuilder append(boolean b) {
        return appendText(b ? "true" : "false");
    }

    public AbstractStringBuilder append(int number) {
        return appendDigits(number);
    }

    public AbstractStringBuilder append(long number) {
        return appendDigits(number);
    }

    private AbstractStringBuilder appendDigits(long number) {
        int length = Digits.length(number);
        Digits.write(number, reserve(length), count + length);
        count += length;
        return this;
    }

    public AbstractStringBuilder append(float number) {
        return appendText(Float.toString(number));
    }

    public AbstractStringBuilder append(double number) {
        return appendText(Double.toString(number));
    }

    public AbstractStringBuilder repeat(int codePoint, int times) {
        return repeat(times > 0 ? Character.toString(codePoint) : "", times);
    }

    public AbstractStringBuilder repeat(CharSequence text, int times) {
        return appendText(new StringBuilder().append(text).toString().repeat(times));
    }

    @Override
    public char charAt(int index) {
        Bounds.checkIndex(index, count);
        return value[index];
    }

    public void setCharAt(int index, char c) {
        Bounds.checkIndex(index, count);
        value[index] = c;
    }

    public int codePointAt(int index) {
        return view().codePointAt(index);
    }

    public int codePointBefore(int index) {
        return view().codePointBefore(index);
    }

    public int codePointCount(int begin, int end) {
        return view().codePointCount(begin, end);
    }

    public int offsetByCodePoints(int index, int codePoints) {
        return Character.offsetByCodePoints(view(), index, codePoints);
    }

    public void getChars(int begin, int end, char[] target, int targetBegin) {
        Bounds.checkRange(begin, end, count);
        checkSource(targetBegin, targetBegin + end - begin, target.length);
        System.arraycopy(value, begin, target, targetBegin, end - begin);
    }

    public AbstractStringBuilder delete(int begin, int end) {
        return splice(begin, end, "");
    }

    public AbstractStringBuilder deleteCharAt(int index) {
        Bounds.checkIndex(index, count);
        return splice(index, index + 1, "");
    }

    public AbstractStringBuilder replace(int begin, int end, String text) {
        return splice(begin, end, text);
    }

    private AbstractStringBuilder splice(int begin, int end, String text) {
        int stop = Math.min(end, count);
        Bounds.checkRange(begin, stop, count);
        int growth = text.length() - (stop - begin);
        char[] chars = reserve(growth);
        System.arraycopy(chars, stop, chars, stop + growth, count - stop);
        text.getChars(0, text.length(), chars, begin);
        count += growth;
        return this;
    }

    public AbstractStringBuilder insert(int index, String text) {
        return splice(index, index, text == null ? "null" : text);
    }

    public AbstractStringBuilder insert(int index, char[] chars, int offset, int length) {
        Bounds.checkRange(index, count, count);
        return insert(index, new String(chars, offset, length));
    }

    public AbstractStringBuilder insert(int index, char[] chars) {
        Bounds.checkRange(index, count, count);
        return insert(index, new String(chars));
    }

    public AbstractStringBuilder insert(int index, CharSequence text) {
        return text == null ? insert(index, "null") : insert(index, text, 0, text.length());
    }

    public AbstractStringBuilder insert(int index, CharSequence text, int begin, int end) {
        Bounds.checkRange(index, count, count);
        return insert(index, new StringBuilder().append(text, begin, end).toString());
    }

    public AbstractStringBuilder insert(int index, Object inserted) {
        return insert(index, String.valueOf(inserted));
    }

    public AbstractStringBuilder insert(int index, boolean inserted) {
        return insert(index, String.valueOf(inserted));
    }

    public AbstractStringBuilder insert(int index, char inserted) {
        return insert(index, String.valueOf(inserted));
    }

    public AbstractStringBuilder insert(int index, int inserted) {
        return insert(index, String.valueOf(inserted));
    }

    public AbstractStringBuilder insert(int index, long inserted) {
        return insert(index, String.valueOf(inserted));
    }

    public AbstractStringBuilder insert(int index, float inserted) {
        return insert(index, String.valueOf(inserted));
    }

    public AbstractStringBuilder insert(int index, double inserted) {
        return insert(index, String.valueOf(inserted));
    }

    public AbstractStringBuilder reverse() {
        for (int low = 0, high = count - 1; low < high; low++, high--) {
            swap(low, high);
        }
        for (int i = 1; i < count; i++) {
            if (Character.isSurrogatePair(value[i], value[i - 1])) {
                swap(i - 1, i++);
            }
        }
        return this;
    }

    private void swap(int a, int b) {
        char c = value[a];
        value[a] = value[b];
        value[b] = c;
    }

    public String substring(int begin) {
        return substring(begin, count);
    }

    public String substring(int begin, int end) {
        Bounds.checkRange(begin, end, count);
        return begin == end ? "" : new String(value, begin, end - begin);
    }

    @Override
    public CharSequence subSequence(int begin, int end) {
        return substring(begin, end);
    }

    @Override
    public String toString() {
        return count == 0 ? "" : new String(value, 0, count);
    }

    @Override
    public IntStream chars() {
        return CharSequence.super.chars();
    }

    @Override
    public IntStream codePoints() {
        return CharSequence.super.codePoints();
    }

    public int indexOf(String part) {
        return indexOf(part, 0);
    }

    public int indexOf(String part, int from) {
        return view().indexOf(part, from);
    }

    public int lastIndexOf(String part) {
        return lastIndexOf(part, count);
    }

    public int lastIndexOf(String part, int from) {
        return view().lastIndexOf(part, from);
    }

    /** Shares the characters, so it must not outlive the call. It stays within them even if another thread trims them. */
    private String view() {
        char[] chars = value;
        return new StringPatch(0, Math.min(count, chars.length), chars).self();
    }
}
