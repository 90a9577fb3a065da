package dev.winnow.ios;

import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The syntax of project.pbxproj: an OpenStep property list of objects that refer to each other by identifier. It is
 * written as Xcode writes it, with quotes only where needed, because the build plugin edits it as text.
 */
final class ProjectFile {
    private static final long FNV_OFFSET = 0xcbf29ce484222325L;
    private static final long FNV_PRIME = 0x100000001b3L;

    /** The plugin removes a file from the project by deleting each line that names it. */
    private static final Set<String> ON_ONE_LINE = Set.of("PBXBuildFile", "PBXFileReference");

    private final Map<String, StringBuilder> sections = new TreeMap<>();
    private final Set<String> identifiers = new HashSet<>();

    /** Names an object, and says what it is in a comment if that is safe. */
    record Reference(String identifier, String comment) {}

    /**
     * Adds an object. Its identifier follows from its class and label alone, so it is the same in every run, whatever
     * else the project holds.
     *
     * @param label tells the object from the others of its class
     * @param fields with strings, references, and lists and maps of those as values
     */
    Reference add(String isa, String label, Map<String, ?> fields) {
        Reference object = new Reference(identifier(isa + " " + label), label);
        if (!identifiers.add(object.identifier)) {
            throw new IllegalStateException("two objects of the Xcode project share the identifier of " + label);
        }
        StringBuilder out = sections.computeIfAbsent(isa, absent -> new StringBuilder());
        Map<String, Object> isaFirst = new LinkedHashMap<>(Map.of("isa", isa));
        isaFirst.putAll(new TreeMap<>(fields));
        appendValue(out.append("\t\t"), object, null);
        appendFields(out.append(" = "), isaFirst, ON_ONE_LINE.contains(isa) ? null : "\t\t");
        out.append(";\n");
        return object;
    }

    String text(Reference root) {
        StringBuilder out = new StringBuilder("// !$*UTF8*$!\n{\n\tarchiveVersion = 1;\n\tclasses = {\n\t};\n");
        out.append("\tobjectVersion = 46;\n\tobjects = {\n");
        for (Map.Entry<String, StringBuilder> section : sections.entrySet()) {
            out.append("\n/* Begin ").append(section.getKey()).append(" section */\n");
            out.append(section.getValue());
            out.append("/* End ").append(section.getKey()).append(" section */\n");
        }
        appendValue(out.append("\t};\n\trootObject = "), root, null);
        return out.append(";\n}\n").toString();
    }

    /** 96 bits from two unrelated hashes. A message digest would cost a cold JVM more than the rest of the project. */
    private static String identifier(String key) {
        long hash = FNV_OFFSET;
        for (int i = 0; i < key.length(); i++) {
            hash = (hash ^ key.charAt(i)) * FNV_PRIME;
        }
        HexFormat hex = HexFormat.of().withUpperCase();
        return hex.toHexDigits(hash) + hex.toHexDigits(key.hashCode());
    }

    private static void appendFields(StringBuilder out, Map<?, ?> fields, @Nullable String indent) {
        String inner = open(out, '{', indent);
        for (Map.Entry<?, ?> field : fields.entrySet()) {
            appendValue(out.append(inner == null ? "" : inner), field.getKey(), inner);
            appendValue(out.append(" = "), field.getValue(), inner);
            out.append(inner == null ? "; " : ";\n");
        }
        out.append(indent == null ? "" : indent).append('}');
    }

    private static void appendItems(StringBuilder out, List<?> items, @Nullable String indent) {
        String inner = open(out, '(', indent);
        for (Object item : items) {
            appendValue(out.append(inner == null ? "" : inner), item, inner);
            out.append(inner == null ? ", " : ",\n");
        }
        out.append(indent == null ? "" : indent).append(')');
    }

    /** Returns the indent of what stands inside the bracket. */
    private static @Nullable String open(StringBuilder out, char bracket, @Nullable String indent) {
        out.append(bracket).append(indent == null ? "" : "\n");
        return indent == null ? null : indent + "\t";
    }

    /** @param indent that of the line on which the value starts; null keeps all of the value on that line */
    private static void appendValue(StringBuilder out, Object value, @Nullable String indent) {
        if (value instanceof Reference reference) {
            out.append(reference.identifier);
            if (!reference.comment.isEmpty() && consistsOf(reference.comment, "_.-@+/ ")) {
                out.append(" /* ").append(reference.comment).append(" */");
            }
        } else if (value instanceof List<?> items) {
            appendItems(out, items, indent);
        } else if (value instanceof Map<?, ?> fields) {
            appendFields(out, new TreeMap<>(fields), indent);
        } else {
            out.append(quote(value.toString()));
        }
    }

    private static String quote(String text) {
        if (!text.isEmpty() && consistsOf(text, "_./") && !text.contains("//")) {
            return text;
        }
        String escaped = text.replace("\\", "\\\\")
                .replace("\"", "\\\"")
                .replace("\n", "\\n")
                .replace("\r", "\\r")
                .replace("\t", "\\t")
                // The plugin would find "ARCHS = x;" or ".swift in Resources" even inside a file's name.
                .replace(" = ", " \\U003d ")
                .replace(" in Resources", " \\U0069n Resources");
        return '"' + escaped + '"';
    }

    private static boolean consistsOf(String text, String punctuation) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c > 'z' || !(Character.isLetterOrDigit(c) || punctuation.indexOf(c) >= 0)) {
                return false;
            }
        }
        return true;
    }
}
