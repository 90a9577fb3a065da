package java.util;

/** Joins texts with a delimiter, between a prefix and a suffix. */
public final class StringJoiner {
    private final String delimiter;
    private final String prefix;
    private final String suffix;
    private String whenEmpty;

    /** Null until something is added. */
    private StringBuilder joined;

    public StringJoiner(CharSequence delimiter) {
        this(delimiter, "", "");
    }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.delimiter = delimiter.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
        whenEmpty = this.prefix + this.suffix;
    }

    public StringJoiner setEmptyValue(CharSequence text) {
        whenEmpty = text.toString();
        return this;
    }

    public StringJoiner add(CharSequence text) {
        joined = (joined == null ? new StringBuilder() : joined.append(delimiter)).append(text);
        return this;
    }

    public StringJoiner merge(StringJoiner other) {
        return other.joined == null ? this : add(other.joined.toString());
    }

    public int length() {
        return joined == null ? whenEmpty.length() : prefix.length() + joined.length() + suffix.length();
    }

    @Override
    public String toString() {
        return joined == null ? whenEmpty : prefix + joined + suffix;
    }
}
