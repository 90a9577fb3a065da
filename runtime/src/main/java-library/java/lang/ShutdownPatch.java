package java.lang;

@Natives("halt0")
class ShutdownPatch {
    @Replaces
    static void beforeHalt() {}

    @OnJdk(from = 21)
    @Replaces
    private static void logRuntimeExit(int status) {}
}
