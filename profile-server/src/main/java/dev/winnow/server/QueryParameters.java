package dev.winnow.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Fields;

/** A request's parameters. One that is misspelt or repeated is refused, since to pass over it would give another graph. */
final class QueryParameters {
    private static final int MAX_NAME_LENGTH = 255;
    /** As milliseconds this is in 1973, and as seconds in the year 5138. */
    private static final long LEAST_MILLIS = 100_000_000_000L;

    private final Fields fields;

    QueryParameters(Request request, String... known) {
        try {
            fields = Request.extractQueryParameters(request, UTF_8);
        } catch (RuntimeException e) {
            throw HttpRefusal.badRequest("the query is not percent-encoded UTF-8");
        }
        for (Fields.Field field : fields) {
            if (!List.of(known).contains(field.getName())) {
                throw HttpRefusal.badRequest(
                        "the parameter \"" + field.getName() + "\" is not among " + List.of(known));
            }
            if (field.getValues().size() > 1) {
                throw HttpRefusal.badRequest(field.getName() + " is given twice");
            }
        }
    }

    String service() {
        String service = name("service");
        if (service.isEmpty()) {
            throw HttpRefusal.badRequest("name the service, as in ?service=shop");
        }
        return service;
    }

    /** An accent is the same whether it was typed as one character or two. */
    String name(String key) {
        String name = Normalizer.normalize(text(key), Normalizer.Form.NFC);
        if (name.length() > MAX_NAME_LENGTH || name.chars().anyMatch(Character::isISOControl)) {
            throw HttpRefusal.badRequest(
                    key + " must have at most " + MAX_NAME_LENGTH + " characters, and no control characters");
        }
        return name;
    }

    <E extends Enum<E>> E choice(String key, E unset) {
        List<E> choices = List.of(unset.getDeclaringClass().getEnumConstants());
        for (E choice : choices) {
            if (choice.name().equalsIgnoreCase(text(key))) {
                return choice;
            }
        }
        if (text(key).isEmpty()) {
            return unset;
        }
        throw HttpRefusal.badRequest(
                key + " must be one of " + choices.toString().toLowerCase(Locale.ROOT));
    }

    TimeRange range() {
        TimeRange range = new TimeRange(time("from", TimeRange.ALL.start()), time("to", TimeRange.ALL.end()));
        if (range.start() >= range.end()) {
            throw HttpRefusal.badRequest("from must be before to");
        }
        return range;
    }

    private long time(String key, long unset) {
        // An offset's plus that was not escaped arrives as a space.
        String text = text(key).replace(' ', '+');
        try {
            if (text.isEmpty()) {
                return unset;
            } else if (text.matches("0|\\d{9,15}")) {
                // Fewer digits are more likely a year or a date than a time in the early 1970s.
                long number = Long.parseLong(text);
                return number < LEAST_MILLIS ? number * 1000 : number;
            }
            return OffsetDateTime.parse(text).toInstant().toEpochMilli();
        } catch (DateTimeException | ArithmeticException e) {
            throw HttpRefusal.badRequest(
                    key
                            + " must be a time with its zone, such as 2027-01-31T09:00Z, or seconds or milliseconds since 1970");
        }
    }

    private String text(String key) {
        return Objects.requireNonNullElse(fields.getValue(key), "").strip();
    }
}
