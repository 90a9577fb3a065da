package javax.crypto;

import java.security.Provider;

/** No policy limits a key, and a provider need not be signed, as in OpenJDK's default settings. */
final class JceSecurityPatch {
    @Existing
    private static CryptoPermissions defaultPolicy;

    @Replaces
    private static void setupJurisdictionPolicies() {
        defaultPolicy = new CryptoPermissions();
        defaultPolicy.add(CryptoAllPermission.INSTANCE);
    }

    @Replaces
    static Exception getVerificationResult(Provider provider) {
        return null;
    }
}
