package dev.winnow.cull.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.winnow.cull.input.FileFailures;
import dev.winnow.cull.message.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a report, in any layout and key order. */
final class ReportReader {
    /** A report takes about 150 bytes an item, so this is room for several million. */
    private static final int MAX_BYTES = 1 << 30;

    private interface Element<T> {
        T read() throws IOException;
    }

    private final Path file;
    private final JsonParser json;
    private boolean hasFormat;

    private ReportReader(Path file, JsonParser json) {
        this.file = file;
        this.json = json;
    }

    static Report read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > MAX_BYTES) {
                throw new BadInputException(file + ": larger than the limit of 1 GB for a report");
            }
            // A pipe has no size, so the parser counts too.
            JsonFactory factory = JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxDocumentLength(MAX_BYTES)
                            .build())
                    .build();
            try (JsonParser json = factory.createParser(in)) {
                return new ReportReader(file, json).reportOfThisFormat();
            }
        } catch (JsonEOFException e) {
            throw new BadInputException(file + ": the report is cut short", e);
        } catch (JsonProcessingException e) {
            String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
            throw new BadInputException(file + line + ": not a winnow report: " + e.getOriginalMessage(), e);
        } catch (IOException e) {
            throw FileFailures.cannotRead(file, e);
        }
    }

    /** In a newer format anything else may have another shape, so the format is the first thing to find fault with. */
    private Report reportOfThisFormat() throws IOException {
        json.nextToken();
        expect(JsonToken.START_OBJECT, "an object");
        try {
            return report();
        } catch (BadInputException e) {
            while (!hasFormat && json.nextToken() != null) {
                if (json.hasToken(JsonToken.FIELD_NAME)
                        && json.getParsingContext().getNestingDepth() == 1
                        && json.currentName().equals("format")) {
                    json.nextToken();
                    checkFormat();
                }
            }
            throw e;
        }
    }

    private void checkFormat() throws IOException {
        hasFormat = true;
        int format = count();
        if (format > Report.FORMAT) {
            throw new BadInputException(file + " has report format " + format + ", and this winnow reads format "
                    + Report.FORMAT + "; use a newer winnow");
        }
        if (format == 0) {
            throw malformed("there is no format 0");
        }
    }

    private Report report() throws IOException {
        String target = null;
        String library = null;
        Counts classes = null;
        Counts methods = null;
        Counts fields = null;
        List<Report.MissingClass> missing = null;
        List<Report.ReflectionSite> sites = null;
        List<Entry> entries = null;
        for (String key = nextKey(); key != null; key = nextKey()) {
            switch (key) {
                case "format" -> checkFormat();
                case "target" -> target = string();
                case "library" -> library = string();
                case "classes" -> classes = counts();
                case "methods" -> methods = counts();
                case "fields" -> fields = counts();
                case "missingClasses" -> missing = list(this::missingClass);
                case "unresolvedReflection" -> sites = list(this::reflectionSite);
                case "items" -> entries = list(this::entry);
                default -> json.skipChildren();
            }
        }
        if (!hasFormat) {
            throw malformed("\"format\" is missing");
        }
        Report report = new Report(
                required(target, "target"),
                required(library, "library"),
                required(classes, "classes"),
                required(methods, "methods"),
                required(fields, "fields"),
                required(missing, "missingClasses"),
                required(sites, "unresolvedReflection"),
                required(entries, "items"));
        if (json.nextToken() != null) {
            throw malformed("more text follows the report");
        }
        return report;
    }

    private Counts counts() throws IOException {
        expect(JsonToken.START_OBJECT, "an object of counts");
        Integer total = null;
        Integer kept = null;
        for (String key = nextKey(); key != null; key = nextKey()) {
            switch (key) {
                case "total" -> total = count();
                case "kept" -> kept = count();
                default -> json.skipChildren();
            }
        }
        Counts counts = new Counts(required(total, "total"), required(kept, "kept"));
        if (counts.removed() < 0) {
            throw malformed("\"kept\" is more than \"total\"");
        }
        return counts;
    }

    private Report.MissingClass missingClass() throws IOException {
        expect(JsonToken.START_OBJECT, "an object");
        String name = null;
        List<String> neededBy = null;
        for (String key = nextKey(); key != null; key = nextKey()) {
            switch (key) {
                case "class" -> name = string();
                case "neededBy" -> neededBy = list(this::string);
                default -> json.skipChildren();
            }
        }
        return new Report.MissingClass(required(name, "class"), required(neededBy, "neededBy"));
    }

    private Report.ReflectionSite reflectionSite() throws IOException {
        expect(JsonToken.START_OBJECT, "an object");
        String method = null;
        String location = null;
        String call = null;
        String unknown = null;
        for (String key = nextKey(); key != null; key = nextKey()) {
            switch (key) {
                case "method" -> method = string();
                case "location" -> location = string();
                case "call" -> call = string();
                case "unknown" -> unknown = string();
                default -> json.skipChildren();
            }
        }
        return new Report.ReflectionSite(
                required(method, "method"),
                required(location, "location"),
                required(call, "call"),
                required(unknown, "unknown"));
    }

    private Entry entry() throws IOException {
        expect(JsonToken.START_OBJECT, "an object");
        Kind kind = Kind.CLASS;
        String name = null;
        Entry.State state = null;
        String by = null;
        String on = null;
        String instantiatedBy = null;
        for (String key = nextKey(); key != null; key = nextKey()) {
            switch (key) {
                case "class", "method", "field" -> {
                    kind = key.equals("class") ? Kind.CLASS : key.equals("method") ? Kind.METHOD : Kind.FIELD;
                    name = string();
                }
                case "state" -> state = state();
                case "by" -> by = string();
                case "on" -> on = string();
                case "instantiatedBy" -> instantiatedBy = string();
                default -> json.skipChildren();
            }
        }
        if (name == null) {
            throw malformed("an item names no class, method or field");
        }
        return new Entry(kind, name, required(state, "state"), by, on, instantiatedBy);
    }

    private Entry.State state() throws IOException {
        String word = string();
        for (Entry.State state : Entry.State.values()) {
            if (state.word.equals(word)) {
                return state;
            }
        }
        throw malformed("expected kept, declared or removed");
    }

    /** The next key of the current object, with the parser on its value, or null at the object's end. */
    private @Nullable String nextKey() throws IOException {
        String key = json.nextFieldName();
        if (key != null) {
            json.nextToken();
        }
        return key;
    }

    private <T> List<T> list(Element<T> element) throws IOException {
        expect(JsonToken.START_ARRAY, "a list");
        List<T> list = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            list.add(element.read());
        }
        return list;
    }

    private String string() throws IOException {
        expect(JsonToken.VALUE_STRING, "a string");
        return json.getText();
    }

    private int count() throws IOException {
        expect(JsonToken.VALUE_NUMBER_INT, "a whole number");
        if (json.getIntValue() < 0) {
            throw malformed("a number is negative");
        }
        return json.getIntValue();
    }

    private void expect(JsonToken token, String what) {
        if (json.currentToken() != token) {
            throw malformed("expected " + what);
        }
    }

    private <T> T required(@Nullable T value, String key) {
        if (value == null) {
            throw malformed("\"" + key + "\" is missing");
        }
        return value;
    }

    private BadInputException malformed(String problem) {
        return new BadInputException(
                file + ":" + json.currentLocation().getLineNr() + ": not a winnow report: " + problem);
    }
}
