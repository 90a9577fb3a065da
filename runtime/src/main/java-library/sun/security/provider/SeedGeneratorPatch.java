package sun.security.provider;

/** The JDK's reads a device that its settings name. */
abstract class SeedGeneratorPatch {
    @Removed
    private static native void clinit();

    public static void generateSeed(byte[] seed) {
        new java.security.SecureRandom().nextBytes(seed);
    }

    @Replaces
    static byte[] getSystemEntropy() {
        return java.security.SecureRandom.getSeed(20);
    }
}
