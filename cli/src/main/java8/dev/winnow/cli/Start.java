package dev.winnow.cli;

/** The jar's entry point. It alone is compiled for Java 8, so that an old JVM gets advice instead of a linkage error. */
public final class Start {
    private static final int JAVA_17_CLASS_VERSION = 61;

    private Start() {}

    public static void main(String[] arguments) {
        String version = System.getProperty("java.class.version");
        if (Integer.parseInt(version.substring(0, version.indexOf('.'))) < JAVA_17_CLASS_VERSION) {
            System.err.println("error: winnow needs Java 17 or later, and " + System.getProperty("java.home")
                    + " is Java " + System.getProperty("java.specification.version")
                    + ": put a newer java first on PATH, or in JAVA_HOME for the winnow launcher");
            System.exit(2);
        }
        Main.main(arguments);
    }
}
