package java.lang;

import java.io.Serializable;

/** The library's buffer takes no lock. These are the methods that threads share a buffer for. */
final class StringBufferPatch implements Serializable {
    @Existing
    private StringBuilder internal;

    public synchronized StringBufferPatch append(boolean value) {
        internal.append(value);
        return this;
    }

    public synchronized StringBufferPatch append(char value) {
        internal.append(value);
        return this;
    }

    public synchronized StringBufferPatch append(char[] value) {
        internal.append(value);
        return this;
    }

    public synchronized StringBufferPatch append(double value) {
        internal.append(value);
        return this;
    }

    public synchronized StringBufferPatch append(float value) {
        internal.append(value);
        return this;
    }

    public synchronized StringBufferPatch append(int value) {
        internal.append(value);
        return this;
    }

    public synchronized StringBufferPatch append(long value) {
        internal.append(value);
        return this;
    }

    public synchronized StringBufferPatch append(Object value) {
        internal.append(value);
        return this;
    }

    public synchronized StringBufferPatch append(String value) {
        internal.append(value);
        return this;
    }

    public synchronized StringBufferPatch append(StringBuffer value) {
        internal.append(value);
        return this;
    }

    public synchronized StringBufferPatch append(CharSequence value) {
        internal.append(value);
        return this;
    }

    public synchronized StringBufferPatch append(char[] chars, int offset, int length) {
        internal.append(chars, offset, length);
        return this;
    }

    public synchronized StringBufferPatch append(CharSequence text, int begin, int end) {
        internal.append(text, begin, end);
        return this;
    }

    public synchronized StringBufferPatch insert(int index, String text) {
        internal.insert(index, text);
        return this;
    }

    public synchronized StringBufferPatch insert(int index, char c) {
        internal.insert(index, c);
        return this;
    }

    public synchronized StringBufferPatch delete(int begin, int end) {
        internal.delete(begin, end);
        return this;
    }

    public synchronized StringBufferPatch deleteCharAt(int index) {
        internal.deleteCharAt(index);
        return this;
    }

    public synchronized void setLength(int length) {
        internal.setLength(length);
    }

    public synchronized CharSequence subSequence(int begin, int end) {
        return internal.subSequence(begin, end);
    }

    public synchronized int length() {
        return internal.length();
    }

    @Override
    public synchronized String toString() {
        return internal.toString();
    }

    public synchronized int indexOf(String part) {
        return ((StringBuilderPatch) (Object) internal).indexOf(part);
    }

    public synchronized String substring(int begin, int end) {
        return subSequence(begin, end).toString();
    }

    public synchronized String substring(int begin) {
        return substring(begin, length());
    }
}
