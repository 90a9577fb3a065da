package java.lang;

import java.io.Serializable;
import java.util.Objects;

/** Every string concatenation runs through these methods, so their common paths are short and allocate nothing. */
final class StringBuilderPatch implements Serializable {
    private static final int SPARE_CAPACITY = 16;

    /** Up to this length a loop is quicker than a call. */
    private static final int SHORT_COPY = 6;

    @Existing
    char[] value;

    @Existing
    int count;

    public StringBuilderPatch() {
        value = new char[SPARE_CAPACITY];
    }

    public StringBuilderPatch(StringPatch text) {
        value = new char[text.count + SPARE_CAPACITY];
        append(text);
    }

    public StringBuilderPatch(CharSequence text) {
        this((StringPatch) (Object) text.toString());
    }

    /** Makes room for more characters, and gives the array. */
    private char[] reserve(int more) {
        if (more > value.length - count) {
            enlargeBuffer(count + more);
        }
        return value;
    }

    @Replaces
    private void enlargeBuffer(int minimum) {
        if (minimum < 0) {
            throw new OutOfMemoryError("Requested array size exceeds VM limit");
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
            throw Bounds.badIndex(length);
        }
        ensureCapacity(length);
        for (int i = count; i < length; i++) {
            value[i] = 0;
        }
        count = length;
    }

    public StringBuilderPatch append(char c) {
        reserve(1)[count++] = c;
        return this;
    }

    public StringBuilderPatch appendCodePoint(int c) {
        if (!Character.isValidCodePoint(c)) {
            throw new IllegalArgumentException();
        }
        if (c >= Character.MIN_SUPPLEMENTARY_CODE_POINT) {
            return append(Character.highSurrogate(c)).append(Character.lowSurrogate(c));
        }
        return append((char) c);
    }

    public StringBuilderPatch append(StringPatch text) {
        return text == null ? appendText("null") : appendChars(text.value, text.offset, text.count);
    }

    private StringBuilderPatch appendText(String text) {
        return append((StringPatch) (Object) text);
    }

    private StringBuilderPatch appendChars(char[] chars, int offset, int length) {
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

    public StringBuilderPatch append(char[] chars, int offset, int length) {
        Bounds.checkCount(offset, length, chars.length);
        return appendChars(chars, offset, length);
    }

    public StringBuilderPatch append(char[] chars) {
        return appendChars(chars, 0, chars.length);
    }

    public StringBuilderPatch append(Object object) {
        return appendText(String.valueOf(object));
    }

    public StringBuilderPatch append(StringBuffer text) {
        return appendText(text == null ? null : text.toString());
    }

    public StringBuilderPatch append(CharSequence text) {
        return text == null ? appendText(null) : append(text, 0, text.length());
    }

    public StringBuilderPatch append(CharSequence text, int begin, int end) {
        CharSequence source = text == null ? "null" : text;
        Bounds.checkRange(begin, end, source.length());
        for (int i = begin; i < end; i++) {
            append(source.charAt(i));
        }
        return this;
    }

    public StringBuilderPatch append(boolean b) {
        return appendText(b ? "true" : "false");
    }

    public StringBuilderPatch append(int number) {
        return append((long) number);
    }

    public StringBuilderPatch append(long number) {
        int length = Digits.length(number);
        Digits.write(number, reserve(length), count + length);
        count += length;
        return this;
    }

    public char charAt(int index) {
        checkIndex(index);
        return value[index];
    }

    public void setCharAt(int index, char c) {
        checkIndex(index);
        value[index] = c;
    }

    private void checkIndex(int index) {
        if (index < 0 || index >= count) {
            throw Bounds.badIndex(index);
        }
    }

    public void getChars(int begin, int end, char[] target, int targetBegin) {
        Bounds.checkRange(begin, end, count);
        System.arraycopy(value, begin, target, targetBegin, end - begin);
    }

    public StringBuilderPatch delete(int begin, int end) {
        int stop = Math.min(end, count);
        Bounds.checkRange(begin, stop, count);
        System.arraycopy(value, stop, value, begin, count - stop);
        count -= stop - begin;
        return this;
    }

    public StringBuilderPatch deleteCharAt(int index) {
        checkIndex(index);
        return delete(index, index + 1);
    }

    public StringBuilderPatch insert(int index, String text) {
        Bounds.checkRange(index, count, count);
        String inserted = text == null ? "null" : text;
        int length = inserted.length();
        char[] chars = reserve(length);
        System.arraycopy(chars, index, chars, index + length, count - index);
        inserted.getChars(0, length, chars, index);
        count += length;
        return this;
    }

    public StringBuilderPatch insert(int index, char c) {
        return insert(index, String.valueOf(c));
    }

    public StringBuilderPatch insert(int index, char[] chars) {
        return insert(index, new String(chars));
    }

    public StringBuilderPatch insert(int index, Object object) {
        return insert(index, String.valueOf(object));
    }

    public StringBuilderPatch insert(int index, CharSequence text) {
        return insert(index, text == null ? null : text.toString());
    }

    public StringBuilderPatch insert(int index, CharSequence text, int begin, int end) {
        return insert(index, new StringBuilderPatch().append(text, begin, end).toString());
    }

    /** The library's method of this name returns a builder, so code that was compiled against a JDK misses it. */
    public String substring(int begin, int end) {
        Bounds.checkRange(begin, end, count);
        return new String(value, begin, end - begin);
    }

    public CharSequence subSequence(int begin, int end) {
        return substring(begin, end);
    }

    @Override
    public String toString() {
        return new StringPatch(0, count, StringPatch.copy(value, 0, count)).toString();
    }

    public StringBuilderPatch replace(int begin, int end, String text) {
        Objects.requireNonNull(text);
        return delete(begin, end).insert(begin, text);
    }

    public int indexOf(String part) {
        return indexOf(part, 0);
    }

    public int indexOf(String part, int from) {
        return view().indexOf(part, from);
    }

    public int lastIndexOf(String part) {
        return view().lastIndexOf(part, count);
    }

    /** Shares the characters, so it must not outlive the call. */
    private String view() {
        return new StringPatch(0, count, value).toString();
    }
}
