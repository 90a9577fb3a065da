package dev.winnow.cull.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.winnow.cull.explain.Need;
import dev.winnow.cull.input.FileFailures;
import dev.winnow.cull.message.BadInputException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a report or a summary, in any layout and key order. */
final class ReportReader {
    /** A report takes about 150 bytes an item, so this is room for several million. */
    private static final int MAX_BYTES = 1 << 30;

    private interface Element<T> {
        T read() throws IOException;
    }

    private final Path file;
    private final JsonParser json;
    /** 0 until it is read. */
    private int format;

    private ReportReader(Path file, JsonParser json) {
        this.file = file;
        this.json = json;
    }

    static Baseline read(Path file) {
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
        } catch (StreamConstraintsException e) {
            throw new BadInputException(file + ": not a winnow report: something in it is too long or too deep", e);
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
            String problem = hasConflictAt(file, line)
                    ? "this line marks a merge conflict; write the baseline anew"
                    : "not a winnow report: this is not valid JSON";
            throw new BadInputException(file + ":" + line + ": " + problem, e);
        } catch (CharConversionException e) {
            throw new BadInputException(file + ": not a winnow report: it is not text", e);
        } catch (IOException e) {
            throw FileFailures.cannotRead(file, e);
        }
    }

    private static boolean hasConflictAt(Path file, int line) {
        // A pipe cannot be read again.
        try (Stream<String> lines = Files.isRegularFile(file) ? Files.lines(file, ISO_8859_1) : Stream.empty()) {
            return lines.skip(Math.max(0, line - 1)).limit(1).anyMatch(text -> text.matches("(<{7}|={7}|>{7}).*"));
        } catch (IOException e) {
            throw FileFailures.cannotRead(file, e);
        }
    }

    /** In a newer format anything else may have another shape, so the format is the first thing to find fault with. */
    private Baseline reportOfThisFormat() throws IOException {
        json.nextToken();
        expect(JsonToken.START_OBJECT, "an object");
        try {
            return report();
        } catch (BadInputException e) {
            while (format == 0 && json.nextToken() != null) {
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
        format = count();
        if (format > Summary.FORMAT) {
            throw new BadInputException(file + " has report format " + format + ", and this winnow reads formats up to "
                    + Summary.FORMAT + "; use a newer winnow");
        }
        if (format == 0) {
            throw malformed("there is no format 0");
        }
    }

    private Baseline report() throws IOException {
        String target = null;
        String library = null;
        Counts classes = null;
        Counts methods = null;
        Counts fields = null;
        List<Report.Missing> missingClasses = null;
        List<Report.Missing> missingMembers = null;
        List<Report.ReflectionSite> sites = null;
        Map<String, Amounts> keepers = null;
        List<Entry> entries = null;
        Map<String, Need> missing = null;
        Map<String, Need> missingForDependencies = null;
        Map<String, Integer> guessed = null;
        Map<String, Amounts> packages = null;
        for (String key = nextKey(); key != null; key = nextKey()) {
            switch (key) {
                case "format" -> checkFormat();
                case "target" -> target = string();
                case "library" -> library = string();
                case "classes" -> classes = counts();
                case "methods" -> methods = counts();
                case "fields" -> fields = counts();
                case "missingClasses" -> missingClasses = list(() -> missing("class"));
                case "missingMembers" -> missingMembers = list(() -> missing("member"));
                case "unresolvedReflection" -> sites = list(this::reflectionSite);
                case "keepers" -> keepers = table(this::amounts);
                case "items" -> entries = list(this::entry);
                case "missing" -> missing = groupedNames(Need.OWN);
                case "missingForDependencies" -> missingForDependencies = groupedNames(Need.DEPENDENCY);
                case "guessed" -> guessed = table(this::count);
                case "packages" -> packages = table(this::amounts);
                default -> json.skipChildren();
            }
        }
        if (format == 0) {
            throw malformed("\"format\" is missing");
        }
        Baseline baseline = format == Report.FORMAT
                ? new Report(
                        required(target, "target"),
                        required(library, "library"),
                        required(classes, "classes"),
                        required(methods, "methods"),
                        required(fields, "fields"),
                        required(missingClasses, "missingClasses"),
                        missingMembers,
                        required(sites, "unresolvedReflection"),
                        keepers,
                        required(entries, "items"))
                : new Summary(
                        required(target, "target"),
                        required(library, "library"),
                        required(classes, "classes"),
                        required(methods, "methods"),
                        required(fields, "fields"),
                        union(required(missingForDependencies, "missingForDependencies"), required(missing, "missing")),
                        required(guessed, "guessed"),
                        required(keepers, "keepers"),
                        required(packages, "packages"));
        if (json.nextToken() != null) {
            throw malformed("more text follows the report");
        }
        return baseline;
    }

    private static Map<String, Need> union(Map<String, Need> some, Map<String, Need> others) {
        some.putAll(others);
        return some;
    }

    private Map<String, Need> groupedNames(Need need) throws IOException {
        Map<String, Need> names = new TreeMap<>();
        table(() -> list(this::string))
                .forEach((group, parts) ->
                        parts.forEach(part -> names.put(group.isEmpty() ? part : group + "." + part, need)));
        return names;
    }

    private Amounts amounts() throws IOException {
        List<Integer> numbers = list(this::count);
        if (numbers.size() != 3) {
            throw malformed("expected three numbers: classes, methods and fields");
        }
        return new Amounts(numbers.get(0), numbers.get(1), numbers.get(2));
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

    private Report.Missing missing(String kind) throws IOException {
        expect(JsonToken.START_OBJECT, "an object");
        String name = null;
        Need need = Need.OWN;
        List<String> neededBy = null;
        for (String key = nextKey(); key != null; key = nextKey()) {
            switch (key) {
                case "class", "member" -> name = string();
                case "need" -> need = need();
                case "neededBy" -> neededBy = list(this::string);
                default -> json.skipChildren();
            }
        }
        return new Report.Missing(required(name, kind), need, required(neededBy, "neededBy"));
    }

    private Need need() throws IOException {
        return switch (string()) {
            case "silenced" -> Need.SILENCED;
            case "dependency" -> Need.DEPENDENCY;
            default -> throw malformed("expected silenced or dependency");
        };
    }

    private Report.ReflectionSite reflectionSite() throws IOException {
        expect(JsonToken.START_OBJECT, "an object");
        String method = null;
        String location = null;
        String call = null;
        String unknown = null;
        List<String> guesses = List.of();
        for (String key = nextKey(); key != null; key = nextKey()) {
            switch (key) {
                case "method" -> method = string();
                case "location" -> location = string();
                case "call" -> call = string();
                case "unknown" -> unknown = string();
                case "guesses" -> guesses = list(this::string);
                default -> json.skipChildren();
            }
        }
        return new Report.ReflectionSite(
                required(method, "method"),
                required(location, "location"),
                required(call, "call"),
                required(unknown, "unknown"),
                guesses);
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

    private <T> Map<String, T> table(Element<T> value) throws IOException {
        expect(JsonToken.START_OBJECT, "an object");
        Map<String, T> table = new TreeMap<>();
        for (String key = nextKey(); key != null; key = nextKey()) {
            table.put(key, value.read());
        }
        return table;
    }

    private String string() throws IOException {
        expect(JsonToken.VALUE_STRING, "a string");
        return json.getText();
    }

    private int count() throws IOException {
        expect(JsonToken.VALUE_NUMBER_INT, "a whole number");
        if (json.getNumberType() != JsonParser.NumberType.INT) {
            throw malformed("a number is too large");
        }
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
