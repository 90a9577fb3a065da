package java.security;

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
        secureRandomSpi = new SystemRandom();
        algorithm = ((Object) this).getClass() == SecureRandom.class ? SystemRandom.NAME : null;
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
