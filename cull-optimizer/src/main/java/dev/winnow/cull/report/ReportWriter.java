package dev.winnow.cull.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import dev.winnow.cull.explain.MissingCode;
import dev.winnow.cull.explain.Need;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes a report or a summary with one whole fact on each line, so that a line of a diff can be read alone. */
final class ReportWriter {
    private ReportWriter() {}

    static void write(Report report, OutputStream out) throws IOException {
        try (JsonGenerator json = start(out, Report.FORMAT, report.target(), report.library())) {
            writeCounts(json, report.classes(), report.methods(), report.fields());
            writeMissing(json, "missingClasses", "class", report.missingClasses());
            writeMissing(json, "missingMembers", "member", report.missingMembers());
            writeReflectionSites(json, report);
            writeAmounts(json, "keepers", report.keepers());
            writeEntries(json, report);
            json.writeEndObject();
        }
    }

    static void write(Summary summary, OutputStream out) throws IOException {
        try (JsonGenerator json = start(out, Summary.FORMAT, summary.target(), summary.library())) {
            writeCounts(json, summary.classes(), summary.methods(), summary.fields());
            writeMissing(json, "missing", summary.missing(), Need.OWN);
            writeAmounts(json, "keepers", summary.keepers());
            writeAmounts(json, "packages", summary.packages());
            json.writeObjectFieldStart("guessed");
            for (Map.Entry<String, Integer> site : summary.guessed().entrySet()) {
                json.writeNumberField(site.getKey(), site.getValue());
            }
            json.writeEndObject();
            writeMissing(json, "missingForDependencies", summary.missing(), Need.DEPENDENCY);
            json.writeEndObject();
        }
    }

    private static JsonGenerator start(OutputStream out, int format, String target, String library) throws IOException {
        JsonGenerator json = new JsonFactory().createGenerator(out);
        json.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET).setPrettyPrinter(new LinePerFact());
        json.writeStartObject();
        json.writeNumberField("format", format);
        json.writeStringField("target", target);
        json.writeStringField("library", library);
        return json;
    }

    private static void writeCounts(JsonGenerator json, Counts... ofEachKind) throws IOException {
        for (Kind kind : Kind.values()) {
            Counts counts = ofEachKind[kind.ordinal()];
            json.writeObjectFieldStart(kind.plural);
            json.writeNumberField("total", counts.total());
            json.writeNumberField("kept", counts.kept());
            json.writeNumberField("removed", counts.removed());
            json.writeEndObject();
        }
    }

    private static void writeMissing(JsonGenerator json, String key, String kind, @Nullable List<Report.Missing> all)
            throws IOException {
        if (all == null) {
            return;
        }
        json.writeArrayFieldStart(key);
        for (Report.Missing missing : all) {
            json.writeStartObject();
            json.writeStringField(kind, missing.name());
            if (missing.need() != Need.OWN) {
                json.writeStringField("need", missing.need().name().toLowerCase(Locale.ROOT));
            }
            writeStrings(json, "neededBy", missing.neededBy());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** A line for each package or class, since a framework may lack thousands of classes. */
    private static void writeMissing(JsonGenerator json, String key, Map<String, Need> missing, Need need)
            throws IOException {
        Map<String, List<String>> groups = new TreeMap<>();
        missing.forEach((name, its) -> {
            if (its == need) {
                groups.computeIfAbsent(Summary.firstParts(name), unused -> new ArrayList<>())
                        .add(name.substring(MissingCode.lastPart(name)));
            }
        });
        json.writeObjectFieldStart(key);
        for (Map.Entry<String, List<String>> group : groups.entrySet()) {
            writeStrings(json, group.getKey(), group.getValue());
        }
        json.writeEndObject();
    }

    private static void writeStrings(JsonGenerator json, String key, List<String> strings) throws IOException {
        json.writeFieldName(key);
        json.writeArray(strings.toArray(new String[0]), 0, strings.size());
    }

    private static void writeAmounts(JsonGenerator json, String key, @Nullable Map<String, Amounts> all)
            throws IOException {
        if (all == null) {
            return;
        }
        json.writeObjectFieldStart(key);
        for (Map.Entry<String, Amounts> named : all.entrySet()) {
            Amounts amounts = named.getValue();
            json.writeFieldName(named.getKey());
            json.writeArray(new int[] {amounts.classes(), amounts.methods(), amounts.fields()}, 0, 3);
        }
        json.writeEndObject();
    }

    private static void writeReflectionSites(JsonGenerator json, Report report) throws IOException {
        json.writeArrayFieldStart("unresolvedReflection");
        for (Report.ReflectionSite site : report.unresolvedReflection()) {
            json.writeStartObject();
            json.writeStringField("method", site.method());
            json.writeStringField("location", site.location());
            json.writeStringField("call", site.call());
            json.writeStringField("unknown", site.unknown());
            if (!site.guesses().isEmpty()) {
                json.writeArrayFieldStart("guesses");
                for (String guess : site.guesses()) {
                    json.writeString(guess);
                }
                json.writeEndArray();
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeEntries(JsonGenerator json, Report report) throws IOException {
        json.writeArrayFieldStart("items");
        for (Entry entry : report.entries()) {
            json.writeStartObject();
            json.writeStringField(entry.kind().singular, entry.name());
            json.writeStringField("state", entry.state().word);
            writeIfPresent(json, "by", entry.by());
            writeIfPresent(json, "on", entry.on());
            writeIfPresent(json, "instantiatedBy", entry.instantiatedBy());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeIfPresent(JsonGenerator json, String key, @Nullable String value) throws IOException {
        if (value != null) {
            json.writeStringField(key, value);
        }
    }

    /** Breaks the line before each key of the file, and before each element under those keys, but for counts. */
    private static final class LinePerFact extends MinimalPrettyPrinter {
        private static final long serialVersionUID = 1L;
        private static final Set<String> COUNTS = Set.of("classes", "methods", "fields");

        /** The line break and indent before an element of the current list or object, or else nothing. */
        private static String lineBreak(JsonGenerator json) {
            JsonStreamContext context = json.getOutputContext();
            return switch (context.getNestingDepth()) {
                case 1 -> "\n  ";
                case 2 -> COUNTS.contains(context.getParent().getCurrentName()) ? "" : "\n    ";
                default -> "";
            };
        }

        private static void separate(JsonGenerator json) throws IOException {
            String lineBreak = lineBreak(json);
            json.writeRaw(lineBreak.isEmpty() ? ", " : "," + lineBreak);
        }

        private static void end(JsonGenerator json, int elements, String bracket) throws IOException {
            String lineBreak = elements == 0 ? "" : lineBreak(json);
            json.writeRaw(lineBreak.isEmpty() ? bracket : lineBreak.substring(0, lineBreak.length() - 2) + bracket);
        }

        @Override
        public void beforeObjectEntries(JsonGenerator json) throws IOException {
            json.writeRaw(lineBreak(json));
        }

        @Override
        public void writeObjectFieldValueSeparator(JsonGenerator json) throws IOException {
            json.writeRaw(": ");
        }

        @Override
        public void writeObjectEntrySeparator(JsonGenerator json) throws IOException {
            separate(json);
        }

        @Override
        public void writeEndObject(JsonGenerator json, int entries) throws IOException {
            end(json, entries, json.getOutputContext().getNestingDepth() == 1 ? "}\n" : "}");
        }

        @Override
        public void beforeArrayValues(JsonGenerator json) throws IOException {
            json.writeRaw(lineBreak(json));
        }

        @Override
        public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
            separate(json);
        }

        @Override
        public void writeEndArray(JsonGenerator json, int values) throws IOException {
            end(json, values, "]");
        }
    }
}
