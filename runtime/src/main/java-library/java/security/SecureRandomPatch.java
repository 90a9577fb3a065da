package java.security;

import sun.security.jca.ProviderListPatch;

/** The usual generator is the system's, and needs none of the JDK's providers. */
class SecureRandomPatch {
    @Existing
    private Provider provider;

    @Existing
    private SecureRandomSpi secureRandomSpi;

    @Existing
    private String algorithm;

    @Replaces
    private void getDefaultPRNG(boolean isSeeded, byte[] seed) {
        Provider.Service preferred = ProviderListPatch.preferredGenerator();
        try {
            secureRandomSpi = preferred == null ? new SystemRandom() : (SecureRandomSpi) preferred.newInstance(null);
        } catch (NoSuchAlgorithmException e) {
            throw new RuntimeException(e);
        }
        provider = preferred == null ? null : preferred.getProvider();
        if (isSeeded) {
            secureRandomSpi.engineSetSeed(seed);
        }
        if (((Object) this).getClass() == SecureRandom.class) {
            algorithm = preferred == null ? SystemRandom.NAME : preferred.getAlgorithm();
        }
    }

    public final Provider getProvider() {
        return provider == null && secureRandomSpi instanceof SystemRandom ? Security.getProvider("SUN") : provider;
    }

    public static SecureRandom getInstanceStrong() {
        return new SecureRandom();
    }

    public static byte[] getSeed(int length) {
        if (length < 0) {
            throw new IllegalArgumentException("numBytes cannot be negative");
        }
        return SystemRandom.bytes(length);
    }
}
