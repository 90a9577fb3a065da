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

    public static Provider.Service serviceIfLoaded(String type, String algorithm) {
        return isLoaded ? Providers.getProviderList().getService(type, algorithm) : null;
    }
}
