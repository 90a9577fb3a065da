package java.security;

import java.util.Objects;

/** The system's random numbers, which no seed could improve. */
final class SystemRandom extends SecureRandomSpi {
    /** The JDK's name for the like of it. */
    static final String NAME = "NativePRNG";

    static byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        fill(bytes);
        return bytes;
    }

    @Override
    protected void engineSetSeed(byte[] seed) {}

    @Override
    protected void engineNextBytes(byte[] bytes) {
        fill(Objects.requireNonNull(bytes));
    }

    @Override
    protected byte[] engineGenerateSeed(int count) {
        return bytes(count);
    }

    @Override
    public String toString() {
        return NAME;
    }

    private static native void fill(byte[] bytes);
}
