package jdk.internal.misc;

/** The JVM would have filled these in. */
final class UnsafeConstantsPatch {
    @Existing
    static int ADDRESS_SIZE0 = 8;

    /** The largest of the systems that the runtime runs on. */
    @Existing
    static int PAGE_SIZE = 16384;

    @Existing
    static boolean BIG_ENDIAN;

    @Existing
    static boolean UNALIGNED_ACCESS = true;

    @Existing
    static int DATA_CACHE_LINE_FLUSH_SIZE;
}
