package sun.util.resources;

import sun.util.locale.SystemLocale;

/** The system's names and patterns, under the keys and in the forms of the JDK's {@code FormatData}. */
final class SystemFormats {
    /** Conversions of {@code strftime}, and the patterns that stand for them. */
    private static final String CONVERSIONS = "aAbhBdemyYHkIlMSpPZzDFRTr";

    private static final String PATTERNS =
            "EEE|EEEE|MMM|MMM|MMMM|dd|d|MM|yy|y|HH|H|hh|h|mm|ss|a|a|z|Z|MM/dd/yy|y-MM-dd|HH:mm|HH:mm:ss|hh:mm:ss a";

    /** Pattern letters of Foundation that {@code SimpleDateFormat} lacks or reads otherwise, and the nearest it has. */
    private static final String FOREIGN_LETTERS = "BbceruUvVOx";

    private static final String NEAREST_LETTERS = "aaEEyyyzzzZ";

    private SystemFormats() {}

    /** The usual array with the system's texts in it; null if it has none for the key. */
    static String[] of(String locale, String key, String[] usual) {
        String kind = kindOf(key);
        String texts = kind == null ? null : SystemLocale.texts(locale, kind, "");
        if (texts == null && key.startsWith("standalone.")) {
            return of(locale, key.substring("standalone.".length()), usual);
        }
        if (texts == null) {
            return null;
        }
        String[] own = Messages.split(texts, "\t");
        String[] merged = usual.clone();
        for (int i = 0; i < own.length && i < merged.length; i++) {
            if (!own[i].isEmpty()) {
                merged[i] = !kind.endsWith("Formats")
                        ? own[i]
                        : SystemLocale.isFoundation() ? ofFoundation(own[i]) : ofStrftime(own[i]);
            }
        }
        return merged;
    }

    private static String kindOf(String key) {
        return switch (key) {
            case "MonthNames" -> "monthSymbols";
            case "MonthAbbreviations" -> "shortMonthSymbols";
            case "MonthNarrows" -> "veryShortMonthSymbols";
            case "standalone.MonthNames" -> "standaloneMonthSymbols";
            case "standalone.MonthAbbreviations" -> "shortStandaloneMonthSymbols";
            case "standalone.MonthNarrows" -> "veryShortStandaloneMonthSymbols";
            case "DayNames" -> "weekdaySymbols";
            case "DayAbbreviations" -> "shortWeekdaySymbols";
            case "DayNarrows" -> "veryShortWeekdaySymbols";
            case "standalone.DayNames" -> "standaloneWeekdaySymbols";
            case "standalone.DayAbbreviations" -> "shortStandaloneWeekdaySymbols";
            case "standalone.DayNarrows" -> "veryShortStandaloneWeekdaySymbols";
            case "QuarterNames" -> "quarterSymbols";
            case "QuarterAbbreviations" -> "shortQuarterSymbols";
            case "standalone.QuarterNames" -> "standaloneQuarterSymbols";
            case "standalone.QuarterAbbreviations" -> "shortStandaloneQuarterSymbols";
            case "Eras", "narrow.Eras" -> "eraSymbols";
            case "long.Eras" -> "longEraSymbols";
            case "AmPmMarkers", "narrow.AmPmMarkers", "abbreviated.AmPmMarkers" -> "halfDays";
            case "DatePatterns" -> "dateFormats";
            case "TimePatterns" -> "timeFormats";
            case "NumberElements", "latn.NumberElements" -> "numberElements";
            case "NumberPatterns", "latn.NumberPatterns" -> "numberPatterns";
            default -> null;
        };
    }

    private static String ofFoundation(String pattern) {
        char[] letters = pattern.toCharArray();
        boolean quoted = false;
        for (int i = 0; i < letters.length; i++) {
            quoted ^= letters[i] == '\'';
            int foreign = quoted ? -1 : FOREIGN_LETTERS.indexOf(letters[i]);
            letters[i] = foreign < 0 ? letters[i] : NEAREST_LETTERS.charAt(foreign);
        }
        return new String(letters);
    }

    private static String ofStrftime(String format) {
        StringBuilder pattern = new StringBuilder();
        for (int i = 0; i < format.length(); i++) {
            int end = format.indexOf('%', i) < 0 ? format.length() : format.indexOf('%', i);
            if (end > i) {
                pattern.append('\'')
                        .append(format.substring(i, end).replace("'", "''"))
                        .append('\'');
            }
            boolean unpadded = format.startsWith("%-", end);
            for (i = end + 1; i < format.length() && "-_0^EO".indexOf(format.charAt(i)) >= 0; ) {
                i++;
            }
            int conversion = i < format.length() ? CONVERSIONS.indexOf(format.charAt(i)) : -1;
            String letters = conversion < 0 ? "" : Messages.split(PATTERNS, "|")[conversion];
            pattern.append(unpadded && letters.length() == 2 ? letters.substring(1) : letters);
        }
        return pattern.toString();
    }
}
