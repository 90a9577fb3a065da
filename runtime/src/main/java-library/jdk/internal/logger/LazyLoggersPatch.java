package jdk.internal.logger;

/** A program starts on a system that has booted, so no logger has to wait. */
final class LazyLoggersPatch {
    @Removed
    private static native void clinit();

    public static System.Logger getLogger(String name, Module module) {
        return System.LoggerFinder.getLoggerFinder().getLogger(name, module);
    }
}
