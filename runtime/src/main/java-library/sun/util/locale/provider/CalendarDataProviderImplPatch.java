package sun.util.locale.provider;

import java.util.Locale;
import java.util.Set;

class CalendarDataProviderImplPatch {
    @Existing
    private Set<String> langtags;

    /** The inherited way gives the same answer, but first makes a thousand locales. */
    public boolean isSupportedLocale(Locale locale) {
        return LocaleProviderAdapterPatch.lists(langtags, locale);
    }
}
