package sun.util.logging;

import sun.util.locale.QuietLogger;

/** The JDK's own notes are dropped, or reading a manifest would bring in all of logging. */
class PlatformLoggerPatch {
    @Existing
    private PlatformLoggerPatch(PlatformLogger.Bridge logger) {}

    public static PlatformLoggerPatch getLogger(String name) {
        return new PlatformLoggerPatch(PlatformLogger.Bridge.convert(QuietLogger.named(name)));
    }
}
