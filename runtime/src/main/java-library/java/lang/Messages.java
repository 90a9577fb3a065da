package java.lang;

import java.io.PrintStream;

/** What the JDK's own code calls where {@code SimpleFormats} and {@code SimplePatterns} find a simple constant. */
public final class Messages {
    private Messages() {}

    public static String format(String format, Object[] arguments) {
        StringBuilder text = new StringBuilder();
        for (int i = 0, next = 0; i < format.length(); ) {
            char c = format.charAt(i++);
            if (c != '%') {
                text.append(c);
            } else if (format.charAt(i) == '%' || format.charAt(i) == 'n') {
                text.append(format.charAt(i++) == 'n' ? '\n' : '%');
            } else {
                boolean repeats = format.charAt(i) == '<';
                i += repeats ? 1 : 0;
                int width = format.charAt(i) == '0' ? format.charAt(i + 1) - '0' : 0;
                i += width > 0 ? 2 : 0;
                String converted = convert(arguments[repeats ? next - 1 : next++], format.charAt(i++));
                int sign = width > 0 && converted.startsWith("-") ? 1 : 0;
                text.append(converted, 0, sign);
                for (int length = converted.length(); length < width; length++) {
                    text.append('0');
                }
                text.append(converted, sign, converted.length());
            }
        }
        return text.toString();
    }

    public static PrintStream printf(PrintStream out, String format, Object[] arguments) {
        out.print(format(format, arguments));
        return out;
    }

    public static String[] split(String text, String separator) {
        int count = 1;
        for (int at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, at + 1)) {
            count++;
        }
        String[] parts = new String[count];
        int kept = count == 1 ? 1 : 0;
        for (int i = 0, start = 0; i < count; start += parts[i++].length() + 1) {
            parts[i] = text.substring(start, i == count - 1 ? text.length() : text.indexOf(separator, start));
            kept = parts[i].isEmpty() ? kept : i + 1;
        }
        String[] trimmed = new String[kept];
        System.arraycopy(parts, 0, trimmed, 0, kept);
        return trimmed;
    }

    private static String convert(Object argument, char conversion) {
        if (conversion == 'c' && argument instanceof Integer codePoint) {
            return new StringBuilder().appendCodePoint(codePoint).toString();
        }
        if (conversion != 'x' && conversion != 'X' || !(argument instanceof Number number)) {
            return String.valueOf(argument);
        }
        int bits = number instanceof Byte ? 8 : number instanceof Short ? 16 : number instanceof Integer ? 32 : 64;
        char[] digits =
                Digits.unsigned(number.longValue() & -1L >>> 64 - bits, 4).toCharArray();
        for (int i = 0; conversion == 'X' && i < digits.length; i++) {
            digits[i] = (char) (digits[i] >= 'a' ? digits[i] - 'a' + 'A' : digits[i]);
        }
        return new String(digits);
    }
}
