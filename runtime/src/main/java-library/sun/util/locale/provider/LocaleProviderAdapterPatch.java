package sun.util.locale.provider;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/** The providers are the JDK's usual ones, whatever {@code java.locale.providers} says. */
abstract class LocaleProviderAdapterPatch {
    @Existing
    private static List<LocaleProviderAdapter.Type> adapterPreference =
            List.of(LocaleProviderAdapter.Type.CLDR, secondChoice());

    @Existing
    private static Map<LocaleProviderAdapter.Type, LocaleProviderAdapter> adapterInstances = new ConcurrentHashMap<>();

    @Existing
    private static ConcurrentMap<?, ?> adapterCache = new ConcurrentHashMap<>();

    @OnJdk(to = 22)
    @Existing
    static volatile LocaleProviderAdapter.Type defaultLocaleProviderAdapter;

    @OnJdk(to = 22)
    private static LocaleProviderAdapter.Type secondChoice() {
        defaultLocaleProviderAdapter = LocaleProviderAdapter.Type.CLDR;
        return LocaleProviderAdapter.Type.JRE;
    }

    @OnJdk(from = 23)
    private static LocaleProviderAdapter.Type secondChoice$23() {
        return LocaleProviderAdapter.Type.FALLBACK;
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
}
