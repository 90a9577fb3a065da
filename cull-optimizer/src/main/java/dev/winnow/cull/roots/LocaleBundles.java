package dev.winnow.cull.roots;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Reason;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the JDK's bundles of locale data: each kind once its reader is live, for American English and for all regions
 * and scripts of each language that is added.
 */
final class LocaleBundles {
    static final String READER = "sun/util/resources/LocaleData";

    private static final String ALL = "all";
    private static final String TEXT = "sun/text/resources/";
    private static final String UTIL = "sun/util/resources/";

    /** The class library tells by such a class a language that was left out from one that has no bundle of a kind. */
    private static final String KEPT_LANGUAGES = "jdk/internal/data/language/";

    private static final Map<String, String> KINDS = Map.of(
            "getCalendarData", UTIL + "CalendarData",
            "getCurrencyNames", UTIL + "CurrencyNames",
            "getLocaleNames", UTIL + "LocaleNames",
            "getTimeZoneNames", UTIL + "TimeZoneNames",
            "getBreakIteratorInfo", TEXT + "BreakIteratorInfo",
            "getBreakIteratorResources", TEXT + "BreakIteratorResources",
            "getCollationData", TEXT + "CollationData",
            "getDateFormatData", TEXT + "FormatData",
            "getNumberFormatData", TEXT + "FormatData",
            "setSupplementary", TEXT + "JavaTimeSupplementary");

    /** The first of each has another code too, or inherits from another language. */
    private static final List<String> RELATIVES = List.of(
            "he iw", "iw he", "id in", "in id", "yi ji", "ji yi", "no nb", "nb no", "nn no", "no nn", "tl fil", "sh sr",
            "mo ro", "hi en", "ht fr");

    private final Marker marker;
    private final Map<String, Mark> readers = new LinkedHashMap<>();

    /** Those that the user asked for have no reason of their own. */
    private final Map<String, @Nullable Reason> languages = new LinkedHashMap<>();

    private @Nullable Map<String, List<String>> byLanguage;

    /** @throws BadInputException if the JDK has no data for a locale that is asked for */
    LocaleBundles(Marker marker, List<String> asked) {
        this.marker = marker;
        for (String locale : asked) {
            String language = locale.split("[-_.]", 2)[0].toLowerCase(Locale.ROOT);
            addLanguage(language, null);
            if (!languages.containsKey(language)) {
                throw new BadInputException(
                        "unknown locale '" + locale + "'; name a language such as de or pt-BR, or " + ALL);
            }
        }
    }

    boolean isRead() {
        return !readers.isEmpty();
    }

    void addReader(Mark reader) {
        String kind = KINDS.get(reader.item().name());
        if (kind == null || readers.putIfAbsent(kind, reader) != null) {
            return;
        }
        Reason reason = readBy(reader);
        int simple = kind.lastIndexOf('/') + 1;
        for (String suffix : List.of("", "_en", "_en_US", "_en_US_POSIX")) {
            PlatformLookups.makeByName(marker, kind + suffix, reason);
            PlatformLookups.makeByName(
                    marker, kind.substring(0, simple) + "cldr/" + kind.substring(simple) + suffix, reason);
        }
        // These are small, and the system has nothing to stand in for them where the user's language is not kept.
        if (kind.endsWith("CollationData") || kind.contains("BreakIterator")) {
            keepBundles(kind, ALL, reason);
        }
        languages.keySet().forEach(language -> keep(kind, language));
    }

    /** Passes over what is no language. */
    void addLanguage(String language, @Nullable Reason reason) {
        List<String> relatives = RELATIVES.stream()
                .filter(pair -> pair.startsWith(language + " "))
                .map(pair -> pair.substring(language.length() + 1))
                .toList();
        boolean exists =
                language.equals(ALL) ? reason == null : byLanguage().containsKey(language) || !relatives.isEmpty();
        if (exists && !languages.containsKey(language)) {
            languages.put(language, reason);
            readers.keySet().forEach(kind -> keep(kind, language));
            relatives.forEach(relative -> addLanguage(relative, reason));
        }
    }

    private void keep(String kind, String language) {
        Reason reason =
                Objects.requireNonNullElse(languages.get(language), readBy(Objects.requireNonNull(readers.get(kind))));
        ClassInfo sign = Objects.requireNonNull(marker.graph().find(KEPT_LANGUAGES + language));
        marker.instantiate(sign, reason);
        keepBundles(kind, language, reason);
    }

    private void keepBundles(String kind, String language, Reason reason) {
        String start = kind.substring(kind.lastIndexOf('/')) + "_";
        for (String name : byLanguage().getOrDefault(language, List.of())) {
            if (name.contains(start)) {
                PlatformLookups.makeByName(marker, name, reason);
            }
        }
    }

    private static Reason readBy(Mark reader) {
        return new Reason.ImpliedBy(reader, "is data for");
    }

    private Map<String, List<String>> byLanguage() {
        if (byLanguage == null) {
            List<String> names = marker.graph()
                    .platformClassNames(
                            folder -> (folder.startsWith(TEXT) || folder.startsWith(UTIL)) && folder.endsWith("/ext"));
            byLanguage = new TreeMap<>(Map.of(ALL, names));
            for (String name : names) {
                String[] parts = name.split("_");
                if (parts.length > 1) {
                    byLanguage
                            .computeIfAbsent(parts[1], language -> new ArrayList<>())
                            .add(name);
                }
            }
        }
        return byLanguage;
    }
}
