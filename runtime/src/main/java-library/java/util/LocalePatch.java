package java.util;

import sun.util.locale.LocaleExtensions;
import sun.util.locale.SystemLocale;

public final class LocalePatch {
    @Existing
    private static volatile Locale defaultLocale;

    @Existing
    static native Locale getInstance(
            String language, String script, String country, String variant, LocaleExtensions extensions);

    @Replaces
    private static Locale initDefault() {
        return ofSystem(false);
    }

    @Replaces
    private static Locale initDefault(Locale.Category category) {
        return ofSystem(category == Locale.Category.FORMAT);
    }

    public static Locale ofSystem(boolean forFormats) {
        SystemLocale system = new SystemLocale(forFormats);
        // Apps have always had Gregorian years on a Thai phone, in what they store and send too.
        boolean isThaiPhone = system.language.equals("th") && SystemLocale.isFoundation();
        return getInstance(
                system.language,
                system.script,
                system.country,
                system.variant,
                isThaiPhone ? sun.util.locale.LocaleExtensionsPatch.gregorianCalendar() : null);
    }

    public static synchronized void setDefault(Locale locale) {
        Locale.setDefault(Locale.Category.DISPLAY, locale);
        Locale.setDefault(Locale.Category.FORMAT, locale);
        defaultLocale = locale;
        SystemLocale.setDefaultLanguage(locale.getLanguage());
    }
}
