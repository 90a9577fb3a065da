package java.util;

/** Java SE specifies the sequence that a seed gives. These two methods of the library give another. */
abstract class RandomPatch {
    @Existing
    protected native int next(int bits);

    @Existing
    public native int nextInt();

    public boolean nextBoolean() {
        return next(1) != 0;
    }

    public void nextBytes(byte[] bytes) {
        int bits = 0;
        for (int i = 0; i < bytes.length; i++) {
            bits = i % 4 == 0 ? nextInt() : bits >> 8;
            bytes[i] = (byte) bits;
        }
    }
}
