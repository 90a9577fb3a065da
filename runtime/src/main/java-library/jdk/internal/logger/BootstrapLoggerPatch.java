package jdk.internal.logger;

final class BootstrapLoggerPatch {
    @Removed
    private static native void clinit();

    public static void redirectTemporaryLoggers() {}
}
