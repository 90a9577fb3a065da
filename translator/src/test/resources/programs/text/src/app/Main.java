// Text at its edges: every code point, charsets on damaged input, format specifiers and interning.
package app;

import java.io.*;
import java.util.Arrays;
import java.util.Random;

public class Main {
    static final String[] CHARSETS = {
        "UTF-8", "utf8", "UTF-16", "UTF-16BE", "utf-16le", "US-ASCII", "ISO-8859-1", "latin1", "ISO-8859-2", "iso8859_5",
        "ISO-8859-7", "ISO-8859-9", "ISO-8859-15", "KOI8-R", "windows-1250", "Cp1251", "windows-1252"
    };
    static final Random random = new Random(1);

    public static void main(String[] args) throws IOException {
        codePoints();
        for (String word : new String[] {"\u039f\u0394\u039f\u03a3", "\u03a3", "\u0391\u03a3\u0391", "\u0391\u03a3.", "\u0130I", "\ufb03x", "\u0149"}) {
            System.out.println(units(word.toLowerCase()) + " " + units(word.toUpperCase()));
        }
        for (String charset : CHARSETS) charset(charset);
        try {
            "x".getBytes("no-such-charset");
        } catch (UnsupportedEncodingException e) {
            System.out.println("unsupported " + e.getMessage());
        }
        formats();
        interning();
        Object[] nested = {new int[] {1, 2}, new String[0], null, new Object[] {"a", new double[] {0.5}, new char[] {'c'}}, null};
        System.out.println(Arrays.deepHashCode(nested) + " " + Arrays.deepEquals(nested, nested.clone()));
        nested[2] = nested;
        nested[4] = nested[3];
        System.out.println(Arrays.deepToString(nested) + " " + Arrays.deepToString(null));
        for (String text : new String[] {null, "", "x", "+", "99999999999"}) {
            try {
                Integer.parseInt(text, 11);
            } catch (NumberFormatException e) {
                System.out.println(text == null ? "null" : e.getMessage());
            }
        }
    }

    static void codePoints() {
        for (int block = -0x400; block <= 0x110000; block += block < 0x20000 || block > 0x10f000 ? 0x400 : 0x3c00) {
            long types = 0, cases = 0, tests = 0, strings = 0;
            for (int c = block; c < block + 0x400; c++) {
                types = (types * 31 + Character.getType(c)) * 31 + Character.digit(c, 36);
                cases = ((cases * 31 + Character.toLowerCase(c)) * 31 + Character.toUpperCase(c)) * 31 + Character.toTitleCase(c);
                for (boolean test : new boolean[] {Character.isLetter(c), Character.isDigit(c), Character.isLowerCase(c),
                        Character.isUpperCase(c), Character.isWhitespace(c), Character.isSpaceChar((char) c),
                        Character.isJavaIdentifierStart(c), Character.isJavaIdentifierPart(c), Character.isIdentifierIgnorable(c)}) {
                    tests = tests * 3 + (test ? 1 : 0);
                }
                if (Character.isValidCodePoint(c)) {
                    String text = new String(Character.toChars(c));
                    strings = (strings * 31 + text.toLowerCase().hashCode()) * 31 + text.toUpperCase().hashCode();
                }
            }
            System.out.println(Integer.toHexString(block) + " " + types + " " + cases + " " + tests + " " + strings);
        }
    }

    static void charset(String name) throws IOException {
        int[] likely = {0, 0x41, 0x7f, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc0, 0xc2, 0xd8, 0xdc, 0xe0, 0xed, 0xef, 0xf0, 0xf4, 0xf5, 0xfe, 0xff};
        String alphabet = "a?\0\u0080\u00e9\u0141\u0416\u03a9\u07ff\u0800\u20ac\ufeff\ufffd\ud83c\udf3e\ud83c\udf3e";
        for (int round = 0; round < (name.startsWith("UTF") ? 3000 : 200); round++) {
            byte[] bytes = new byte[random.nextInt(7)];
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = (byte) (random.nextInt(4) == 0 ? random.nextInt() : likely[random.nextInt(likely.length)]);
            }
            int start = random.nextInt(alphabet.length());
            String text = alphabet.substring(start, start + random.nextInt(alphabet.length() - start + 1));
            ByteArrayOutputStream piecewise = new ByteArrayOutputStream();
            Writer writer = new OutputStreamWriter(piecewise, name);
            for (char c : (text + ".").toCharArray()) writer.write(c);
            writer.close();
            System.out.println(name + " " + hex(bytes) + "= " + units(new String(bytes, name)) + "| " + units(text) + "= "
                    + hex(text.getBytes(name)) + "| " + hex(piecewise.toByteArray()));
        }
        Reader reader = new InputStreamReader(new ByteArrayInputStream("\u00e9\u00e9ab".getBytes(name)), name);
        System.out.println(reader.skip(2) + " " + reader.read() + " " + reader.read() + " " + reader.read());
    }

    static void formats() {
        Object[] values = {null, true, 'c', "text", 0, -1, 1234567, (byte) -2, (short) 300, Long.MIN_VALUE, 0.0, -0.0, 0.05, 0.5,
            -2.5, 999.9995, 9.9999999e-5, 1234567.891, 1e21, 1e-7, 1.5f, Double.NaN, Double.NEGATIVE_INFINITY};
        String[] flags = {"", "", "", "-", "+", " ", "0", ",", "(", "#", "+0", ",(", "0(", "-,"};
        String[] widths = {"", "1", "12"};
        String[] precisions = {"", "", ".0", ".1", ".3", ".12"};
        for (int round = 0; round < 20000; round++) {
            Object value = values[random.nextInt(values.length)];
            String likely = value instanceof Double || value instanceof Float ? "eEfffgG" : value instanceof Number ? "dddoxX" : "bBhsSc";
            String conversions = random.nextInt(10) == 0 ? "bhscdoxefgq" : likely;
            char conversion = conversions.charAt(random.nextInt(conversions.length()));
            String precision = "dox".indexOf(conversion | 32) >= 0 && round % 9 != 0 ? "" : precisions[random.nextInt(6)];
            format("%" + flags[random.nextInt(flags.length)] + widths[random.nextInt(3)] + precision + conversion, value);
        }
        for (String format : new String[] {"%2$s %1$s %s %<s %s%n100%%", "%s %s %s", "%", "%3$s", "%<s", "%5%|%-5%|", "%.s"}) {
            format(format, "one", "two");
        }
    }

    static void format(String format, Object... values) {
        String text;
        try {
            text = units(String.format(format, values));
        } catch (IllegalArgumentException e) {
            text = "refused";
        }
        System.out.println(format + " of " + values[0] + ": " + text);
    }

    static void interning() {
        String made = new String(new char[] {'t', 'e', 'x', 't'});
        System.out.println((made == "text") + " " + (made.intern() == "text"));
        String[] kept = new String[500];
        for (int i = 0; i < 20000; i++) {
            String fresh = "key " + i;
            if (fresh.intern() != fresh) System.out.println("not new: " + fresh);
            kept[i % kept.length] = fresh;
            if (i % 5000 == 0) System.gc();
        }
        int same = 0;
        for (String key : kept) same += new String(key).intern() == key ? 1 : 0;
        System.out.println(same);
    }

    static String units(String text) {
        StringBuilder out = new StringBuilder();
        for (char c : text.toCharArray()) out.append(c >= ' ' && c <= '~' ? String.valueOf(c) : "{" + Integer.toHexString(c) + "}");
        return out.toString();
    }

    static String hex(byte[] bytes) {
        StringBuilder out = new StringBuilder();
        for (byte b : bytes) out.append(Integer.toHexString(b & 255)).append(' ');
        return out.toString();
    }
}
