package sun.security.jca;

import java.security.Provider;
import java.security.StandardProvider;

public final class ProviderListPatch {
    /** Where nothing loads the providers, the cull leaves out what this guards. */
    private static volatile boolean isLoaded;

    ProviderListPatch() {}

    @Replaces
    static ProviderList fromSecurityProperties() {
        isLoaded = true;
        return ProviderList.newList(new StandardProvider());
    }

    /** The first generator of a provider that the program has put ahead of the standard one, or null. */
    public static Provider.Service preferredGenerator() {
        if (!isLoaded) {
            return null;
        }
        for (Provider provider : Providers.getProviderList().providers()) {
            for (Provider.Service service : provider.getServices()) {
                if (service.getType().equals("SecureRandom")) {
                    return provider instanceof StandardProvider ? null : service;
                }
            }
        }
        return null;
    }

    public static Provider.Service serviceIfLoaded(String type, String algorithm) {
        return isLoaded ? Providers.getProviderList().getService(type, algorithm) : null;
    }
}
