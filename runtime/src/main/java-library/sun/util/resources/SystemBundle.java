package sun.util.resources;

import java.util.Locale;
import java.util.ResourceBundle;
import sun.util.calendar.ZoneInfoFile;
import sun.util.locale.SystemLocale;

/**
 * The system's data for a default locale that the cull left out. Nobody knows at build time what a user's locale will
 * be, and formatting a date must not fail for it.
 */
final class SystemBundle extends TimeZoneNamesBundle {
    /** The CLDR's way to ask for a name such as GMT+01:00. */
    private static final String BY_OFFSET = "\u2205\u2205\u2205";

    private final String category;
    private final String tag;
    private final String language;

    private SystemBundle(String category, String tag, String language) {
        this.category = category;
        this.tag = tag;
        this.language = language;
    }

    /**
     * Null for the JDK's older data, which only fills the gaps in the CLDR's.
     *
     * @throws UnsupportedOperationException unless the locale is a default one that the system knows
     */
    static ResourceBundle standingIn(String baseName, Locale locale, String language) {
        String tag = locale.getLanguage()
                + (locale.getScript().isEmpty() ? "" : "-" + locale.getScript())
                + (locale.getCountry().isEmpty() ? "" : "_" + locale.getCountry());
        boolean isCurrent = locale.equals(Locale.getDefault(Locale.Category.FORMAT))
                || locale.equals(Locale.getDefault(Locale.Category.DISPLAY));
        boolean isUsers = locale.equals(java.util.LocalePatch.ofSystem(true))
                || locale.equals(java.util.LocalePatch.ofSystem(false));
        if (SystemLocale.isFoundation()
                ? !isUsers && !isCurrent
                : !isUsers || SystemLocale.texts(tag, "monthSymbols", "") == null) {
            throw leftOut(language);
        }
        String category = baseName.substring(baseName.lastIndexOf('.') + 1);
        return baseName.contains(".cldr.") ? new SystemBundle(category, tag, language) : null;
    }

    private static RuntimeException leftOut(String language) {
        return new UnsupportedOperationException(Vm.leftOut("locale", language));
    }

    @Override
    protected Object[][] getContents() {
        return new Object[0][];
    }

    @Override
    public boolean containsKey(String key) {
        return handleGetObject(key) != null || parent.containsKey(key);
    }

    @Override
    public Object handleGetObject(String key) {
        return switch (category) {
            case "FormatData" ->
                parent.containsKey(key) && parent.getObject(key) instanceof String[] usual
                        ? SystemFormats.of(tag, key, usual)
                        : null;
            case "TimeZoneNames" -> key.startsWith("timezone.") || key.startsWith("metazone.") ? null : zoneNames(key);
            case "CurrencyNames" ->
                key.isEmpty() || key.charAt(0) < 'a'
                        ? SystemLocale.texts(tag, "currencySymbol", key)
                        : name("currencyName", key.toUpperCase(Locale.ROOT));
            case "LocaleNames" ->
                key.isEmpty() || key.length() > 4
                        ? null
                        : name(
                                key.length() == 4 ? "scriptName" : key.charAt(0) < 'a' ? "regionName" : "languageName",
                                key);
            default -> null;
        };
    }

    private String name(String kind, String code) {
        if (!SystemLocale.isFoundation()) {
            throw leftOut(language);
        }
        return SystemLocale.texts(tag, kind, code);
    }

    private String[] zoneNames(String id) {
        String texts = SystemLocale.texts(tag, "zoneNames", id);
        if (texts == null && ZoneInfoFile.getZoneInfo(id) == null) {
            return null;
        }
        String[] known = texts == null ? new String[0] : Messages.split(texts, "\t");
        String[] names = new String[7];
        names[0] = id;
        for (int i = 1; i < names.length; i++) {
            names[i] = i <= known.length && !known[i - 1].isEmpty() ? known[i - 1] : BY_OFFSET;
        }
        return names;
    }
}
