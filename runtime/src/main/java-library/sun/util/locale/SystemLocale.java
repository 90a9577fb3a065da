package sun.util.locale;

/** The user's locale, as HotSpot reads it. It is no {@code Locale}, which most programs then do without. */
public final class SystemLocale {
    /** Of {@code Locale.getDefault()}; null until it is first asked for or set. */
    private static volatile String defaultLanguage;

    public final String language;
    public String script = "";
    public String country = "";
    public String variant = "";

    /** Reads the C library's names, such as {@code sr_RS.UTF-8@latin}, and Foundation's, such as {@code zh-Hant_TW}. */
    public SystemLocale(boolean forFormats) {
        String name = name(forFormats);
        String modifier = name.substring(endOf(name, '@'));
        name = name.substring(0, Math.min(endOf(name, '@'), endOf(name, '.')));
        String[] parts = Messages.split(name.replace('-', '_'), "_");
        language = parts.length == 0 || parts[0].length() < 2 || parts[0].length() > 3 ? "en" : parts[0];
        for (int i = 1; i < parts.length; i++) {
            if (parts[i].length() == 4) {
                script = parts[i];
            } else if (parts[i].length() < 4 && country.isEmpty()) {
                country = parts[i];
            }
        }
        switch (modifier) {
            case "@latin", "@iqtelif" -> script = "Latn";
            case "@cyrillic" -> script = "Cyrl";
            case "@devanagari" -> script = "Deva";
            case "@arabic" -> script = "Arab";
            case "@valencia" -> variant = "valencia";
            default -> {}
        }
    }

    private static int endOf(String name, char separator) {
        return name.indexOf(separator) < 0 ? name.length() : name.indexOf(separator);
    }

    public static String defaultLanguage() {
        if (defaultLanguage == null) {
            defaultLanguage = new SystemLocale(false).language;
        }
        return defaultLanguage;
    }

    public static void setDefaultLanguage(String language) {
        defaultLanguage = language;
    }

    /** A system property of the locale, or null. */
    public static String property(String key) {
        String value =
                switch (key) {
                    case "user.language" -> new SystemLocale(false).language;
                    case "user.script" -> new SystemLocale(false).script;
                    case "user.country" -> new SystemLocale(false).country;
                    default -> "";
                };
        return value.isEmpty() ? null : value;
    }

    private static native String name(boolean forFormats);

    /** Whether the system is Foundation, which knows all locales and the names of all things, or the C library. */
    public static native boolean isFoundation();

    /**
     * The system's texts for a locale, with a tab between them; null if it has none.
     *
     * @param kind a property of {@code NSDateFormatter}, or one of the few others in {@code winnow_locale.c}
     */
    public static native String texts(String locale, String kind, String key);
}
