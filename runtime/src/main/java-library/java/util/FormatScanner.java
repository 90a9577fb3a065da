package java.util;

/** What {@code Formatter} uses of {@code Pattern} and {@code Matcher} up to JDK 21, for its one regular expression. */
final class FormatScanner {
    private static final String DIGITS = "0123456789";

    private final String format;

    /** Where the percent sign, index, flags, width, precision, {@code t} and conversion start, and where they end. */
    private final int[] bounds = new int[8];

    private FormatScanner(String format) {
        this.format = format;
    }

    static FormatScanner deferred(String expression) {
        return new FormatScanner("");
    }

    FormatScanner matcher(CharSequence text) {
        return new FormatScanner(text.toString());
    }

    /** Only for the specifier that starts here, since the formatter refuses a later one. */
    boolean find(int percent) {
        bounds[0] = percent;
        bounds[1] = percent + 1;
        int afterIndex = skip(bounds[1], DIGITS);
        bounds[2] = afterIndex > bounds[1] && charAt(afterIndex) == '$' ? afterIndex + 1 : bounds[1];
        bounds[3] = skip(bounds[2], "-#+ 0,(<");
        bounds[4] = skip(bounds[3], DIGITS);
        int afterPrecision = skip(bounds[4] + 1, DIGITS);
        bounds[5] = charAt(bounds[4]) == '.' && afterPrecision > bounds[4] + 1 ? afterPrecision : bounds[4];
        bounds[6] = (charAt(bounds[5]) | ' ') == 't' && isConversion(bounds[5] + 1) ? bounds[5] + 1 : bounds[5];
        bounds[7] = bounds[6] + 1;
        return isConversion(bounds[6]);
    }

    int start() {
        return bounds[0];
    }

    int end() {
        return bounds[7];
    }

    int start(int group) {
        return isAbsent(group) ? -1 : bounds[group];
    }

    int end(int group) {
        return isAbsent(group) ? -1 : bounds[group + 1];
    }

    private boolean isAbsent(int group) {
        return group != 2 && bounds[group] == bounds[group + 1];
    }

    private boolean isConversion(int index) {
        return charAt(index) == '%' || (charAt(index) | ' ') >= 'a' && (charAt(index) | ' ') <= 'z';
    }

    private int skip(int from, String characters) {
        int index = from;
        while (characters.indexOf(charAt(index)) >= 0) {
            index++;
        }
        return index;
    }

    private char charAt(int index) {
        return index < format.length() ? format.charAt(index) : 0;
    }
}
