package jdk.internal.util;

/** The properties as the program started with them, without the table of all. */
final class StaticPropertyPatch {
    @OnJdk(from = 21)
    @Replaces
    public static final String USER_LANGUAGE = "en",
            USER_LANGUAGE_DISPLAY = "en",
            USER_LANGUAGE_FORMAT = "en",
            USER_SCRIPT = "",
            USER_SCRIPT_DISPLAY = "",
            USER_SCRIPT_FORMAT = "",
            USER_COUNTRY = "",
            USER_COUNTRY_DISPLAY = "",
            USER_COUNTRY_FORMAT = "",
            USER_VARIANT = "",
            USER_VARIANT_DISPLAY = "",
            USER_VARIANT_FORMAT = "",
            USER_EXTENSIONS = "",
            USER_EXTENSIONS_DISPLAY = "",
            USER_EXTENSIONS_FORMAT = "",
            USER_REGION = "";

    @Removed
    private static native void clinit();

    public static String javaHome() {
        return SystemProperties.NO_JAVA_HOME;
    }

    public static String userHome() {
        return SystemProperties.userHome();
    }

    public static String userDir() {
        return SystemProperties.workingDirectory();
    }

    public static String userName() {
        return SystemProperties.userName();
    }

    public static String javaLibraryPath() {
        return "";
    }

    public static String sunBootLibraryPath() {
        return "";
    }

    public static String nativeEncoding() {
        return "UTF-8";
    }

    public static String fileEncoding() {
        return "UTF-8";
    }

    public static String jnuEncoding() {
        return "UTF-8";
    }

    public static String osName() {
        return SystemProperties.systemName();
    }

    public static String osArch() {
        return SystemProperties.architecture();
    }

    public static String osVersion() {
        return SystemProperties.systemVersion();
    }

    public static String javaIoTmpDir() {
        return SystemProperties.temporaryFolder();
    }

    public static String jdkSerialFilter() {
        return null;
    }

    public static String jdkSerialFilterFactory() {
        return null;
    }

    public static String javaPropertiesDate() {
        return null;
    }

    public static String javaLocaleUseOldISOCodes() {
        return "";
    }
}
