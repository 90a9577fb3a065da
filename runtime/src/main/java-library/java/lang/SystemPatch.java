package java.lang;

import java.io.BufferedInputStream;
import java.io.Console;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.StandardInput;
import java.io.StandardStream;
import java.util.Properties;
import jdk.internal.access.JavaLangAccess;

/** What the JVM's start-up would have set. Only a program that changes or lists properties gets a table of them. */
@Natives("currentTimeMillis|nanoTime|arraycopy|identityHashCode")
final class SystemPatch {
    @Replaces
    public static InputStream in = new BufferedInputStream(new StandardInput());

    @Replaces
    public static PrintStream out = StandardStream.printingTo(new StandardStream(1));

    @Replaces
    public static PrintStream err = StandardStream.printingTo(new StandardStream(2));

    @Existing
    private static Properties props;

    public static void setIn(InputStream stream) {
        in = stream;
    }

    public static void setOut(PrintStream stream) {
        out = stream;
    }

    public static void setErr(PrintStream stream) {
        err = stream;
    }

    @SuppressWarnings("removal")
    public static SecurityManager getSecurityManager() {
        return null;
    }

    @SuppressWarnings("removal")
    public static void setSecurityManager(SecurityManager manager) {
        if (manager != null) {
            throw new UnsupportedOperationException("Setting a Security Manager is not supported");
        }
    }

    public static String lineSeparator() {
        return "\n";
    }

    @Existing
    private static native void checkKey(String key);

    public static String getProperty(String key) {
        checkKey(key);
        return props != null ? props.getProperty(key) : SystemProperties.initial(key);
    }

    public static String getProperty(String key, String otherwise) {
        String value = getProperty(key);
        return value == null ? otherwise : value;
    }

    public static synchronized Properties getProperties() {
        if (props == null) {
            props = SystemProperties.all();
        }
        return props;
    }

    public static void setProperties(Properties properties) {
        props = properties;
    }

    public static String setProperty(String key, String value) {
        checkKey(key);
        return (String) getProperties().setProperty(key, value);
    }

    static void setIfListed(String key, String value) {
        if (props != null) {
            props.setProperty(key, value);
        }
    }

    public static String clearProperty(String key) {
        checkKey(key);
        return (String) getProperties().remove(key);
    }

    public static native String getenv(String name);

    public static Console console() {
        return Console.ofProcess();
    }

    /** Returns after a full collection, during most of which other threads run on. */
    public static native void gc();

    /** The iOS port calls this when an app enters the background, and never asks for a restart. */
    private static void stopGC() {}

    private static void startGCThread() {}

    @OnJdk(to = 20)
    static boolean isAtLeast21() {
        return false;
    }

    @OnJdk(from = 21)
    static boolean isAtLeast21$21() {
        return true;
    }

    @OnJdk(to = 23)
    static JavaLangAccess newAccess() {
        return (JavaLangAccess) new System$2Patch();
    }

    @OnJdk(from = 24)
    static JavaLangAccess newAccess$24() {
        return (JavaLangAccess) new System$1Patch();
    }
}
