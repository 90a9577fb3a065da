package dev.winnow.flame;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ways to write a tree. Each is named after its file ending, and gives the same bytes for the same tree. */
public enum FlameFormat {
    /** One self-contained page, with zoom and search. */
    HTML,
    /** A line for each stack: its names joined by semicolons, a space, and its weight. */
    COLLAPSED,
    /** Nested objects with {@code name}, {@code value} (with the children's), {@code self} and {@code children}. */
    JSON;

    /** The format that a file name's ending asks for. */
    public static @Nullable FlameFormat of(String fileName) {
        String upperCase = fileName.toUpperCase(Locale.ROOT);
        return Stream.of(values())
                .filter(format -> upperCase.endsWith("." + format))
                .findAny()
                .orElse(null);
    }

    /** Writes the tree and leaves the stream open. */
    public void write(WeightedTree tree, String title, OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        switch (this) {
            case HTML -> text.write(FlamePage.render(tree, title));
            case COLLAPSED -> tree.walk(new CollapsedWriter(tree, text));
            case JSON -> JsonWriter.write(tree, text);
        }
        text.flush();
    }

    /** A class file allows line breaks in a name, but neither a line nor a script's string can hold one. */
    static String onOneLine(String name) {
        return name.replace('\n', ' ').replace('\r', ' ');
    }

    private static final class CollapsedWriter implements WeightedTree.Visitor {
        private final WeightedTree tree;
        private final Writer out;
        /** Every name on the way to the current node, each after a semicolon. */
        private final StringBuilder path = new StringBuilder();

        CollapsedWriter(WeightedTree tree, Writer out) {
            this.tree = tree;
            this.out = out;
        }

        @Override
        public void enter(int node) throws IOException {
            if (node != WeightedTree.ROOT) {
                path.append(';').append(onOneLine(tree.name(node)).replace(';', ':'));
            }
            if (tree.selfWeight(node) != 0) {
                out.write(node == WeightedTree.ROOT ? tree.name(node) : path.substring(1));
                out.write(" " + tree.selfWeight(node) + "\n");
            }
        }

        @Override
        public void leave(int node) {
            if (node != WeightedTree.ROOT) {
                path.setLength(path.length() - tree.name(node).length() - 1);
            }
        }
    }

    private static final class JsonWriter implements WeightedTree.Visitor {
        private final WeightedTree tree;
        private final long[] totals;
        private final JsonGenerator json;

        private JsonWriter(WeightedTree tree, JsonGenerator json) {
            this.tree = tree;
            this.totals = tree.totals();
            this.json = json;
        }

        static void write(WeightedTree tree, Writer out) throws IOException {
            JsonFactory factory = JsonFactory.builder()
                    .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                    .streamWriteConstraints(StreamWriteConstraints.builder()
                            .maxNestingDepth(Integer.MAX_VALUE)
                            .build())
                    .build();
            try (JsonGenerator json = factory.createGenerator(out)) {
                tree.walk(new JsonWriter(tree, json));
                json.writeRaw('\n');
            }
        }

        @Override
        public void enter(int node) throws IOException {
            json.writeStartObject();
            json.writeStringField("name", tree.name(node));
            if (node == WeightedTree.ROOT) {
                json.writeStringField("unit", tree.unit());
            }
            json.writeNumberField("value", totals[node]);
            json.writeNumberField("self", tree.selfWeight(node));
            json.writeArrayFieldStart("children");
        }

        @Override
        public void leave(int node) throws IOException {
            json.writeEndArray();
            json.writeEndObject();
        }
    }
}
