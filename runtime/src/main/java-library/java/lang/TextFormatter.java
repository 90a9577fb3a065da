package java.lang;

import java.util.Calendar;
import java.util.Date;
import java.util.DatePatch;
import java.util.TimeZone;

/**
 * {@code String.format} in the root locale, but for {@code %a}, which is refused. A bad format throws
 * {@code IllegalArgumentException}, which is the superclass of what Java SE throws.
 */
final class TextFormatter {
    private static final String FLAGS = "-#+ 0,(<";
    private static final int ABSENT = -1;
    private static final int DEFAULT_PRECISION = 6;

    private final String format;
    private final Object[] arguments;
    private int position;
    private int nextArgument;
    private int lastArgument = ABSENT;

    // The parts of the specifier that is being formatted.
    private int start;
    private String flags;
    private int width;
    private int precision;

    TextFormatter(String format, Object[] arguments) {
        this.format = format;
        this.arguments = arguments;
    }

    String format() {
        StringBuilder out = new StringBuilder();
        while (position < format.length()) {
            start = position;
            char c = format.charAt(position++);
            if (c == '%') {
                out.append(specifier());
            } else {
                out.append(c);
            }
        }
        return out.toString();
    }

    private String specifier() {
        int index = number();
        if (index == ABSENT || !skip('$')) {
            index = ABSENT;
            position = start + 1;
        }
        int flagsStart = position;
        while (position < format.length() && FLAGS.indexOf(format.charAt(position)) >= 0) {
            position++;
        }
        flags = format.substring(flagsStart, position);
        width = number();
        boolean hasPrecision = skip('.');
        precision = hasPrecision ? number() : ABSENT;
        require(position < format.length() && index != 0 && hasPrecision == (precision != ABSENT));
        char conversion = format.charAt(position++);
        require(!(has('-') || has('0')) || width != ABSENT);
        require(!(has('-') && has('0')) && !(has('+') && has(' ')));
        if (conversion == 'n' || conversion == '%') {
            return conversion == 'n' ? "\n" : padded("%");
        }
        if ((conversion | 32) == 't') {
            require(position < format.length() && precision == ABSENT);
            requireNone("#+ 0,(");
            String text = time(format.charAt(position++), argument(index));
            return padded(conversion == 'T' ? text.toUpperCase() : text);
        }
        require("bBhHsScCdoxXeEfgG".indexOf(conversion) >= 0);
        String text = converted((char) (conversion | 32), argument(index));
        return padded(conversion < 'a' ? text.toUpperCase() : text);
    }

    private Object argument(int index) {
        if (!has('<')) {
            lastArgument = index != ABSENT ? index - 1 : nextArgument++;
        }
        require(lastArgument != ABSENT && (arguments == null || lastArgument < arguments.length));
        return arguments == null ? null : arguments[lastArgument];
    }

    private String converted(char conversion, Object argument) {
        requireNone(forbiddenFlags(conversion));
        require(precision == ABSENT || "cdox".indexOf(conversion) < 0);
        if (conversion == 'b') {
            return cut(argument instanceof Boolean ? argument.toString() : String.valueOf(argument != null));
        }
        if (conversion == 's' || argument == null) {
            return cut(String.valueOf(String.valueOf(argument)));
        }
        if (conversion == 'h') {
            return cut(Integer.toHexString(argument.hashCode()));
        }
        if (conversion == 'e' || conversion == 'f' || conversion == 'g') {
            require(argument instanceof Double || argument instanceof Float);
            return real(conversion, ((Number) argument).doubleValue());
        }
        if (conversion == 'c' && argument instanceof Character) {
            return argument.toString();
        }
        int bits =
                argument instanceof Byte ? 8 : argument instanceof Short ? 16 : argument instanceof Integer ? 32 : 64;
        require(bits < 64 || (argument instanceof Long && conversion != 'c'));
        return whole(conversion, ((Number) argument).longValue(), bits);
    }

    /** In the default time zone. Most letters mean what they do to C. */
    private String time(char letter, Object argument) {
        if (argument == null) {
            return "null";
        }
        if (argument instanceof Calendar) {
            require(((Calendar) argument)
                    .getTimeZone()
                    .getID()
                    .equals(TimeZone.getDefault().getID()));
            argument = ((Calendar) argument).getTime();
        }
        require(argument instanceof Date || argument instanceof Long);
        long millis = argument instanceof Date ? ((Date) argument).getTime() : (Long) argument;
        if (letter == 'L' || letter == 'N') {
            return Digits.decimal(1000 + MathPatch.floorMod(millis, 1000L)).substring(1)
                    + (letter == 'N' ? "000000" : "");
        }
        if (letter == 's' || letter == 'Q') {
            return Digits.decimal(letter == 's' ? millis / 1000 : millis);
        }
        require("HIklMSpzZBbhAaCYyjmdeRTrDFc".indexOf(letter) >= 0);
        String text = DatePatch.describe(millis, letter == 'c' ? "%a %b %d %T %Z %Y" : "%" + letter)
                .trim();
        return letter == 'p' ? text.toLowerCase() : text;
    }

    private static String forbiddenFlags(char conversion) {
        switch (conversion) {
            case 'f':
                return "";
            case 'd':
            case 'g':
                return "#";
            case 'e':
            case 'o':
            case 'x':
                return ",";
            default:
                return "#+ 0,(";
        }
    }

    private String whole(char conversion, long value, int bits) {
        if (conversion == 'c') {
            return new String(Character.toChars((int) value));
        }
        if (conversion == 'd') {
            return signed(value < 0, Digits.decimal(value).substring(value < 0 ? 1 : 0));
        }
        requireNone("+ (");
        String digits = Digits.unsigned(value & -1L >>> (64 - bits), conversion == 'x' ? 4 : 3);
        return zeroPadded(!has('#') ? "" : conversion == 'x' ? "0x" : "0", digits, "");
    }

    private String real(char conversion, double value) {
        if (value != value) {
            return "NaN";
        }
        if (value - value != 0) {
            return prefix(value < 0) + "Infinity" + suffix(value < 0);
        }
        Decimal decimal = Decimal.of(value);
        int places = precision == ABSENT ? DEFAULT_PRECISION : precision;
        boolean scientific = conversion == 'e';
        if (conversion == 'g') {
            places = Math.max(places, 1) - 1;
            decimal.round(decimal.wholeDigits() - 1 - places);
            int power = decimal.wholeDigits() - 1;
            scientific = power < -4 || power > places;
            places -= scientific ? 0 : power;
        }
        int power = 0;
        if (scientific) {
            decimal.round(decimal.wholeDigits() - 1 - places);
            power = decimal.wholeDigits() - 1;
            decimal.exponent -= power;
        }
        decimal.round(-places);
        StringBuilder digits = new StringBuilder();
        decimal.appendPlain(digits, places);
        digits.append(places == 0 && has('#') ? "." : "");
        if (scientific) {
            digits.append(power < 0 ? "e-" : "e+");
            digits.append(Math.abs(power) < 10 ? "0" : "").append(Math.abs(power));
        }
        return signed(Decimal.isNegative(value), digits.toString());
    }

    private String signed(boolean negative, String magnitude) {
        StringBuilder digits = new StringBuilder(magnitude);
        if (has(',')) {
            int point = 0;
            while (point < digits.length() && Character.isDigit(digits.charAt(point))) {
                point++;
            }
            for (int i = point - 3; i > 0; i -= 3) {
                digits.insert(i, ',');
            }
        }
        return zeroPadded(prefix(negative), digits.toString(), suffix(negative));
    }

    private String prefix(boolean negative) {
        return negative ? (has('(') ? "(" : "-") : has('+') ? "+" : has(' ') ? " " : "";
    }

    private String suffix(boolean negative) {
        return negative && has('(') ? ")" : "";
    }

    private String zeroPadded(String prefix, String digits, String suffix) {
        int length = prefix.length() + digits.length() + suffix.length();
        return prefix + repeated('0', has('0') ? width - length : 0) + digits + suffix;
    }

    private String padded(String text) {
        String spaces = repeated(' ', width - text.length());
        return has('-') ? text.concat(spaces) : spaces.concat(text);
    }

    private static String repeated(char c, int count) {
        char[] chars = new char[Math.max(count, 0)];
        for (int i = 0; i < count; i++) {
            chars[i] = c;
        }
        return StringPatch.owning(chars);
    }

    private String cut(String text) {
        return precision == ABSENT ? text : text.substring(0, Math.min(precision, text.length()));
    }

    private int number() {
        int first = position;
        while (position < format.length() && format.charAt(position) >= '0' && format.charAt(position) <= '9') {
            position++;
        }
        return position == first ? ABSENT : Integer.parseInt(format.substring(first, position));
    }

    private boolean skip(char c) {
        boolean found = position < format.length() && format.charAt(position) == c;
        position += found ? 1 : 0;
        return found;
    }

    private boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    private void requireNone(String forbidden) {
        for (int i = 0; i < forbidden.length(); i++) {
            require(!has(forbidden.charAt(i)));
        }
    }

    private void require(boolean valid) {
        if (!valid) {
            throw new IllegalArgumentException("Cannot format '" + format.substring(start, position) + "'");
        }
    }
}
