package jdk.internal.util;

/** The properties as the program started with them, without the table of all. */
final class StaticPropertyPatch {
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
