package sun.security.jca;

import java.security.Provider;

public final class ProviderListPatch {
    /** Where nothing loads the providers, the cull leaves out what this guards. */
    private static volatile boolean isLoaded;

    @Existing
    private ProviderListPatch() {}

    @Replaces
    static ProviderListPatch fromSecurityProperties() {
        isLoaded = true;
        return new ProviderListPatch();
    }

    public static Provider.Service serviceIfLoaded(String type, String algorithm) {
        return isLoaded ? Providers.getProviderList().getService(type, algorithm) : null;
    }
}
