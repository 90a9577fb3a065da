package sun.misc;

final class UnsafePatch {
    /** It would warn that a later JDK will not run the program, which an executable need not fear. */
    @OnJdk(from = 23)
    @Replaces
    private static void beforeMemoryAccess() {}
}
