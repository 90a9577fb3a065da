import dev.winnow.cull.trie.TrieBuilder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Turns each table of class names, {@code PACKAGE/Name.txt}, into a class of that name with the table as one string
 * constant for {@code ClassNameTrie}. A line is a result's name and a class name, which may end in {@code *}; each
 * result becomes an int constant. The arguments are the folder of tables and the folder for the sources.
 */
public final class NameTableGenerator {
    private NameTableGenerator() {}

    public static void main(String[] arguments) throws IOException {
        Path tables = Path.of(arguments[0]);
        try (Stream<Path> files = Files.walk(tables)) {
            for (Path table :
                    files.filter(file -> file.toString().endsWith(".txt")).toList()) {
                String path = tables.relativize(table).toString().replaceAll("\\.txt$", "");
                String source = source(table, path.replace(File.separatorChar, '.'));
                Path out = Path.of(arguments[1], path + ".java");
                // An untouched file spares the module from being compiled again.
                if (!Files.exists(out) || !Files.readString(out).equals(source)) {
                    Files.createDirectories(Objects.requireNonNull(out.getParent()));
                    Files.writeString(out, source);
                }
            }
        }
    }

    private static String source(Path table, String className) throws IOException {
        List<String> results = new ArrayList<>();
        TrieBuilder trie = new TrieBuilder();
        for (String line : Files.readAllLines(table)) {
            if (line.isBlank() || line.startsWith("#")) {
                continue;
            }
            String[] words = line.strip().split("\\s+");
            if (words.length != 2 || !words[1].matches("[^*]+\\*?")) {
                throw new IOException(table + ": expected a result and a class name: " + line);
            }
            if (!results.contains(words[0])) {
                results.add(words[0]);
            }
            String name = words[1].replace('.', '/');
            if (name.endsWith("*")) {
                trie.prefix(name.substring(0, name.length() - 1), results.indexOf(words[0]));
            } else {
                trie.name(name, results.indexOf(words[0]));
            }
        }
        StringBuilder constants = new StringBuilder();
        for (String result : results) {
            constants.append("    static final int " + result + " = " + results.indexOf(result) + ";\n");
        }
        int dot = className.lastIndexOf('.');
        return """
                package %1$s;

                /** Generated from %2$s.txt. */
                final class %2$s {
                %3$s
                    static final String TRIE = "%4$s";

                    private %2$s() {}
                }
                """.formatted(
                        className.substring(0, dot), className.substring(dot + 1), constants, escape(trie.build()));
    }

    /** Octal where it fits, because a Unicode escape of a quote or a line break would end the literal. */
    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        for (char c : text.toCharArray()) {
            boolean plain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
            escaped.append(plain ? String.valueOf(c) : (c < 0x100 ? "\\%03o" : "\\u%04x").formatted((int) c));
        }
        return escaped.toString();
    }
}
