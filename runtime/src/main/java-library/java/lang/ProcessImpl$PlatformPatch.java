package java.lang;

/** JDK 17 refuses a system whose name it does not know, such as iOS. Those that the runtime runs on are all alike here. */
final class ProcessImpl$PlatformPatch {
    @Existing
    public static ProcessImpl$PlatformPatch LINUX;

    @Replaces
    static ProcessImpl$PlatformPatch get() {
        return LINUX;
    }
}
