package java.util;

import java.io.Serializable;

/** Compares and prints by language and country, either of which the library lets be null. */
public class LocalePatch implements Serializable {
    public static final LocalePatch ROOT = new LocalePatch("", "");
    public static final LocalePatch ENGLISH = new LocalePatch("en", "");
    public static final LocalePatch US = new LocalePatch("en", "US");

    @Existing
    private String language;

    @Existing
    private String country;

    @Existing
    LocalePatch(String language, String country) {}

    public LocalePatch(String language) {
        this(language, "");
    }

    /** Formatting knows English only, and uses it for the default locale too. Any other must not pass unnoticed. */
    public static void requireFormattable(Locale locale) {
        String language = locale == null ? "" : locale.getLanguage();
        if (language.length() > 0 && !language.equals("en") && locale != Locale.getDefault()) {
            throw new UnsupportedOperationException("A translated program cannot format for the locale " + locale);
        }
    }

    @Override
    public String toString() {
        String first = language == null ? "" : language.toLowerCase();
        return country == null || country.length() == 0 ? first : first + '_' + country.toUpperCase();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof LocalePatch && other.toString().equals(toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }
}
