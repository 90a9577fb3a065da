package jdk.internal.misc;

/** There is no archive of classes. */
final class CDSPatch {
    public static void initializeFromArchive(Class<?> type) {}

    /** With a fixed seed for their order, {@code Set.of} and {@code Map.of} need no clock. */
    public static long getRandomSeedForDumping() {
        return 0x5deece66dL;
    }

    @OnJdk(to = 22)
    @Replaces
    private static boolean isDumpingClassList0() {
        return false;
    }

    @OnJdk(to = 22)
    @Replaces
    private static boolean isDumpingArchive0() {
        return false;
    }

    @OnJdk(to = 22)
    @Replaces
    private static boolean isSharingEnabled0() {
        return false;
    }

    @OnJdk(from = 23)
    @Replaces
    private static int getCDSConfigStatus() {
        return 0;
    }
}
