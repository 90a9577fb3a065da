import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;

/**
 * Writes the source of {@code java.lang.CharacterTables} from the Unicode data and the charsets of the JDK that runs
 * the build. The tables are string constants, so a program carries only those that its live code reads.
 */
final class CharacterTableGenerator {
    private static final List<String> SINGLE_BYTE_CHARSETS = List.of(
            "ISO-8859-2",
            "ISO-8859-5",
            "ISO-8859-7",
            "ISO-8859-9",
            "ISO-8859-15",
            "KOI8-R",
            "windows-1250",
            "windows-1251",
            "windows-1252");

    private CharacterTableGenerator() {}

    public static void main(String[] arguments) throws IOException {
        String source = "package java.lang;\n\nfinal class CharacterTables {\n"
                + constant("PROPERTIES", runs(CharacterTableGenerator::properties))
                + constant("DIGITS", runs(CharacterTableGenerator::digitPhase))
                + constant("TO_LOWER", runs(c -> Character.toLowerCase(c) - c))
                + constant("TO_UPPER", runs(c -> Character.toUpperCase(c) - c))
                + constant("UPPER_TO_TITLE", runs(c -> Character.toTitleCase(c) - Character.toUpperCase(c)))
                + constant("EXPANSIONS", expansions())
                + constant("SINGLE_BYTE_NAMES", singleByteNames())
                + constant("SINGLE_BYTE_UPPER_HALVES", upperHalves())
                + "}\n";
        Path file = Path.of(arguments[0], "java", "lang", "CharacterTables.java");
        Files.createDirectories(file.getParent());
        Files.writeString(file, source);
    }

    /** The general category, and the bits that {@code Unicode.LOWER_CASE} and {@code UPPER_CASE} name. */
    private static int properties(int c) {
        return Character.getType(c) | (Character.isLowerCase(c) ? 0x20 : 0) | (Character.isUpperCase(c) ? 0x40 : 0);
    }

    /** Zero, or for a decimal digit 16 plus the low four bits of the code point of its script's zero. */
    private static int digitPhase(int c) {
        return Character.isDigit(c) ? 16 + ((c - Character.digit(c, 10)) & 15) : 0;
    }

    /** The form that {@code Unicode.lookUp} reads. */
    private static String runs(IntUnaryOperator value) {
        StringBuilder table = new StringBuilder();
        for (int start = 0; start <= Character.MAX_CODE_POINT; ) {
            int[] byParity = new int[2];
            byParity[start & 1] = value.applyAsInt(start);
            byParity[~start & 1] = value.applyAsInt(Math.min(start + 1, Character.MAX_CODE_POINT));
            table.append((char) (start >> 16)).append((char) start);
            table.append((char) byParity[0]).append((char) byParity[1]);
            while (start <= Character.MAX_CODE_POINT && value.applyAsInt(start) == byParity[start & 1]) {
                start++;
            }
        }
        return table.toString();
    }

    /** Each character whose upper case is longer than itself, then that upper case padded to three with NUL. */
    private static String expansions() {
        StringBuilder table = new StringBuilder();
        for (char c = 0; c < Character.MAX_VALUE; c++) {
            String upper = String.valueOf(c).toUpperCase(Locale.ROOT);
            if (upper.length() > 1) {
                table.append(c).append((upper + '\0').substring(0, 3));
            }
        }
        return table.toString();
    }

    /** One line for each charset, with each of its names in lower case between spaces. */
    private static String singleByteNames() {
        StringBuilder names = new StringBuilder();
        for (String name : SINGLE_BYTE_CHARSETS) {
            names.append(' ').append(name).append(' ');
            Charset.forName(name).aliases().stream().sorted().forEach(alias -> names.append(alias)
                    .append(' '));
            names.append('\n');
        }
        return names.toString().toLowerCase(Locale.ROOT);
    }

    private static String upperHalves() {
        byte[] upperHalf = new byte[128];
        for (int i = 0; i < upperHalf.length; i++) {
            upperHalf[i] = (byte) (128 + i);
        }
        StringBuilder table = new StringBuilder();
        for (String name : SINGLE_BYTE_CHARSETS) {
            table.append(new String(upperHalf, Charset.forName(name)));
        }
        return table.toString();
    }

    private static String constant(String name, String value) {
        StringBuilder source = new StringBuilder("    static final String " + name + " = \"");
        for (char c : value.toCharArray()) {
            // javac expands Unicode escapes before it reads the literal, so quotes and line breaks need octal ones.
            source.append(String.format(Locale.ROOT, c < 0x100 ? "\\%03o" : "\\u%04x", (int) c));
        }
        return source.append("\";\n").toString();
    }
}
