package sun.nio.cs;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.charset.IllegalCharsetNameException;
import java.nio.charset.UnsupportedCharsetException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Finds charsets by name, among those that the cull kept. It knows the names of the others too. */
public final class KeptCharsets {
    /** Names may come from outside, in any mixture of cases. */
    private static final int MAX_SPELLINGS = 1000;

    private static final HashMap<String, Charset> BY_NAME = new HashMap<>();

    private KeptCharsets() {}

    /**
     * Null if the JDK has no such charset.
     *
     * @throws UnsupportedCharsetException if it was left out
     */
    public static synchronized Charset find(String name) {
        Charset charset = BY_NAME.get(name);
        String[] row = charset == null ? rowOf(name) : null;
        if (row != null) {
            charset = BY_NAME.get(row[1]);
            charset = charset != null ? charset : make(row[0]);
            if (charset == null) {
                throw new LeftOut(name);
            }
            BY_NAME.put(row[1], charset);
            if (BY_NAME.size() < MAX_SPELLINGS) {
                BY_NAME.put(name, charset);
            }
        }
        return charset;
    }

    private static Charset make(String className) {
        return switch (className) {
            case "sun.nio.cs.UTF_8" -> UTF_8.INSTANCE;
            case "sun.nio.cs.US_ASCII" -> US_ASCII.INSTANCE;
            case "sun.nio.cs.ISO_8859_1" -> ISO_8859_1.INSTANCE;
            case "sun.nio.cs.UTF_16" -> java.nio.charset.StandardCharsets.UTF_16;
            case "sun.nio.cs.UTF_16BE" -> java.nio.charset.StandardCharsets.UTF_16BE;
            case "sun.nio.cs.UTF_16LE" -> java.nio.charset.StandardCharsets.UTF_16LE;
            default -> (Charset) Vm.make(className);
        };
    }

    /** For the methods that take a charset's name and declare this exception. */
    public static Charset forName(String name) throws UnsupportedEncodingException {
        try {
            return name == null ? UTF_8.INSTANCE : Charset.forName(name);
        } catch (LeftOut e) {
            throw new UnsupportedEncodingException(e.getMessage());
        } catch (UnsupportedCharsetException | IllegalCharsetNameException e) {
            throw new UnsupportedEncodingException(name);
        }
    }

    public static String[] aliasesFor(String name) {
        String[] row = rowOf(name);
        return Arrays.copyOfRange(row, 2, row.length);
    }

    /** A program that calls this has all charsets. */
    public static void addAll(Map<String, Charset> charsets) {
        for (String line : Messages.split(CharsetTable.text(), "\n")) {
            Charset charset = find(Messages.split(line, " ")[1]);
            charsets.put(charset.name(), charset);
        }
    }

    private static String[] rowOf(String name) {
        String table = CharsetTable.text();
        for (int start = 1, end; (end = table.indexOf(' ', start)) >= 0; start = end + 1) {
            if (end - start == name.length() && table.charAt(start - 1) == ' ' && spells(table, start, name)) {
                return Messages.split(
                        table.substring(table.lastIndexOf('\n', start) + 1, table.indexOf('\n', start)), " ");
            }
        }
        return null;
    }

    private static boolean spells(String table, int start, String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            char known = table.charAt(start + i);
            if (known == '\n' || c != known && !((c ^ known) == ' ' && (c | ' ') >= 'a' && (c | ' ') <= 'z')) {
                return false;
            }
        }
        return true;
    }

    private static final class LeftOut extends UnsupportedCharsetException {
        LeftOut(String name) {
            super(name);
        }

        @Override
        public String getMessage() {
            return Vm.leftOut("charset", getCharsetName());
        }
    }
}
