package sun.security.jca;

import java.security.Provider;

/** Every provider is given as an object, and none by its name. */
final class ProviderConfigPatch {
    @Existing
    private volatile Provider provider;

    @Replaces
    Provider getProvider() {
        return provider;
    }
}
