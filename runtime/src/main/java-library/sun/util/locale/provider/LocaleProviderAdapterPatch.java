package sun.util.locale.provider;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/** The providers are the JDK's own. {@code java.locale.providers} only decides which comes first. */
abstract class LocaleProviderAdapterPatch {
    @Existing
    private static List<LocaleProviderAdapter.Type> adapterPreference = preference();

    @Existing
    private static Map<LocaleProviderAdapter.Type, LocaleProviderAdapter> adapterInstances = new ConcurrentHashMap<>();

    @Existing
    private static ConcurrentMap<?, ?> adapterCache = new ConcurrentHashMap<>();

    @OnJdk(to = 22)
    @Existing
    static volatile LocaleProviderAdapter.Type defaultLocaleProviderAdapter;

    @OnJdk(to = 22)
    private static List<LocaleProviderAdapter.Type> preference() {
        String wanted = System.getProperty("java.locale.providers", "").trim();
        boolean isOld = wanted.regionMatches(true, 0, "COMPAT", 0, 6) || wanted.regionMatches(true, 0, "JRE", 0, 3);
        defaultLocaleProviderAdapter = isOld ? LocaleProviderAdapter.Type.JRE : LocaleProviderAdapter.Type.CLDR;
        return List.of(
                defaultLocaleProviderAdapter, isOld ? LocaleProviderAdapter.Type.CLDR : LocaleProviderAdapter.Type.JRE);
    }

    @OnJdk(from = 23)
    private static List<LocaleProviderAdapter.Type> preference$23() {
        return List.of(LocaleProviderAdapter.Type.CLDR, LocaleProviderAdapter.Type.FALLBACK);
    }

    public static LocaleProviderAdapter forType(LocaleProviderAdapter.Type type) {
        if (!adapterInstances.containsKey(type)) {
            adapterInstances.putIfAbsent(
                    type,
                    type == LocaleProviderAdapter.Type.CLDR
                            ? new sun.util.cldr.CLDRLocaleProviderAdapter()
                            : type == LocaleProviderAdapter.Type.JRE
                                    ? new JRELocaleProviderAdapter()
                                    : new FallbackLocaleProviderAdapter());
        }
        return adapterInstances.get(type);
    }

    /** Whether a locale, without its extensions, is the root or has one of the tags. */
    static boolean lists(Set<String> tags, Locale locale) {
        Locale plain = locale.stripExtensions();
        return plain.equals(Locale.ROOT)
                || tags.contains(plain.toLanguageTag())
                || tags.contains(plain.toString().replace('_', '-'));
    }
}
