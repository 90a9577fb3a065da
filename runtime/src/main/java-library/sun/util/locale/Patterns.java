package sun.util.locale;

/** {@code MessageFormat.format} for the locale providers, which only put strings into their patterns. */
public final class Patterns {
    private Patterns() {}

    public static String format(String pattern, Object[] arguments) {
        StringBuilder text = new StringBuilder();
        boolean quoted = false;
        for (int i = 0; i < pattern.length(); i++) {
            char c = pattern.charAt(i);
            if (pattern.startsWith("''", i)) {
                text.append(pattern.charAt(i++));
            } else if (c == '\'') {
                quoted = !quoted;
            } else if (c == '{' && !quoted) {
                int index = pattern.charAt(i + 1) - '0';
                text.append(index < arguments.length ? arguments[index] : pattern.substring(i, i + 3));
                i += 2;
            } else {
                text.append(c);
            }
        }
        return text.toString();
    }
}
