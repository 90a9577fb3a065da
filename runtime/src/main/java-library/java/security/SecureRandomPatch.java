package java.security;

/** The JDK's seeds come from its providers, which every thread-local random number would then bring along. */
class SecureRandomPatch {
    public static byte[] getSeed(int length) {
        if (length < 0) {
            throw new IllegalArgumentException("numBytes cannot be negative");
        }
        byte[] seed = new byte[length];
        fillWithEntropy(seed);
        return seed;
    }

    private static native void fillWithEntropy(byte[] bytes);
}
