package dev.winnow.cull.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import dev.winnow.cull.output.OutputFile;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Writes a report with one whole fact on each line, so that a line of a diff can be read alone. */
final class ReportWriter implements OutputFile.Content {
    private final Report report;

    ReportWriter(Report report) {
        this.report = report;
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
            json.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET).setPrettyPrinter(new LinePerFact());
            json.writeStartObject();
            json.writeNumberField("format", Report.FORMAT);
            json.writeStringField("target", report.target());
            json.writeStringField("library", report.library());
            for (Kind kind : Kind.values()) {
                Counts counts = report.counts(kind);
                json.writeObjectFieldStart(kind.plural);
                json.writeNumberField("total", counts.total());
                json.writeNumberField("kept", counts.kept());
                json.writeNumberField("removed", counts.removed());
                json.writeEndObject();
            }
            writeMissingClasses(json);
            writeReflectionSites(json);
            writeEntries(json);
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    private void writeMissingClasses(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("missingClasses");
        for (Report.MissingClass missing : report.missingClasses()) {
            json.writeStartObject();
            json.writeStringField("class", missing.name());
            json.writeFieldName("neededBy");
            json.writeArray(
                    missing.neededBy().toArray(new String[0]),
                    0,
                    missing.neededBy().size());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeReflectionSites(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("unresolvedReflection");
        for (Report.ReflectionSite site : report.unresolvedReflection()) {
            json.writeStartObject();
            json.writeStringField("method", site.method());
            json.writeStringField("location", site.location());
            json.writeStringField("call", site.call());
            json.writeStringField("unknown", site.unknown());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeEntries(JsonGenerator json) throws IOException {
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

    /** Breaks the line before each key of the report, and before each element of the lists under those keys. */
    private static final class LinePerFact extends MinimalPrettyPrinter {
        private static final long serialVersionUID = 1L;

        private static boolean atDepth(JsonGenerator json, int depth) {
            return json.getOutputContext().getNestingDepth() == depth;
        }

        @Override
        public void beforeObjectEntries(JsonGenerator json) throws IOException {
            json.writeRaw(atDepth(json, 1) ? "\n  " : "");
        }

        @Override
        public void writeObjectFieldValueSeparator(JsonGenerator json) throws IOException {
            json.writeRaw(": ");
        }

        @Override
        public void writeObjectEntrySeparator(JsonGenerator json) throws IOException {
            json.writeRaw(atDepth(json, 1) ? ",\n  " : ", ");
        }

        @Override
        public void writeEndObject(JsonGenerator json, int entries) throws IOException {
            json.writeRaw(atDepth(json, 1) ? "\n}" : "}");
        }

        @Override
        public void beforeArrayValues(JsonGenerator json) throws IOException {
            json.writeRaw(atDepth(json, 2) ? "\n    " : "");
        }

        @Override
        public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
            json.writeRaw(atDepth(json, 2) ? ",\n    " : ", ");
        }

        @Override
        public void writeEndArray(JsonGenerator json, int values) throws IOException {
            json.writeRaw(atDepth(json, 2) && values > 0 ? "\n  ]" : "]");
        }
    }
}
