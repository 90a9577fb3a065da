package sun.security.jca;

import java.security.Provider;

class ProvidersPatch {
    public static Provider getSunProvider() {
        return new java.security.StandardProvider();
    }
}
