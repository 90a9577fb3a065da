package java.lang;

import java.util.Properties;
import sun.util.locale.SystemLocale;

/** The properties that a program starts with. */
public final class SystemProperties {
    /** There is no JDK at run time. Code that looks there for an optional file finds none. */
    public static final String NO_JAVA_HOME = "/nonexistent";

    private static final String NAMES = "line.separator file.separator path.separator file.encoding native.encoding "
            + "sun.jnu.encoding stdin.encoding stdout.encoding stderr.encoding os.name os.arch os.version user.dir "
            + "user.home user.name java.io.tmpdir java.home java.class.path java.library.path java.version "
            + "java.version.date java.runtime.version java.vm.version java.class.version java.specification.version "
            + "java.vm.specification.version java.specification.name java.vm.specification.name "
            + "java.specification.vendor java.vm.specification.vendor java.vendor java.runtime.name java.vm.name "
            + "java.vm.vendor java.vm.info sun.arch.data.model sun.cpu.endian ";

    /** As on a JVM, null until the program has used the default zone. */
    private static volatile String zone;

    private SystemProperties() {}

    public static void noteZone(String id) {
        zone = id;
        SystemPatch.setIfListed("user.timezone", id);
    }

    static Properties all() {
        Properties all = new Properties();
        for (int start = 0, end; (end = NAMES.indexOf(' ', start)) >= 0; start = end + 1) {
            String name = NAMES.substring(start, end);
            all.setProperty(name, initial(name));
        }
        for (String name : new String[] {"user.language", "user.script", "user.country", "user.timezone"}) {
            if (initial(name) != null) {
                all.setProperty(name, initial(name));
            }
        }
        return all;
    }

    static String initial(String key) {
        return switch (key) {
            case "line.separator" -> "\n";
            case "file.separator" -> "/";
            case "path.separator" -> ":";
            case "file.encoding",
                    "native.encoding",
                    "sun.jnu.encoding",
                    "stdin.encoding",
                    "stdout.encoding",
                    "stderr.encoding" -> "UTF-8";
            case "os.name" -> systemName();
            case "os.arch" -> architecture();
            case "os.version" -> systemVersion();
            case "user.dir" -> workingDirectory();
            case "user.home" -> userHome();
            case "user.name" -> userName();
            case "java.io.tmpdir" -> temporaryFolder();
            case "java.home" -> NO_JAVA_HOME;
            case "java.class.path", "java.library.path" -> "";
            case "java.version" -> VersionPropsPatch.java_version;
            case "java.version.date" -> VersionPropsPatch.java_version_date;
            case "java.runtime.version", "java.vm.version" -> VersionPropsPatch.java_runtime_version;
            case "java.class.version" -> VersionPropsPatch.CLASSFILE_MAJOR_MINOR;
            case "java.specification.version", "java.vm.specification.version" ->
                VersionPropsPatch.VERSION_SPECIFICATION;
            case "java.specification.name" -> "Java Platform API Specification";
            case "java.vm.specification.name" -> "Java Virtual Machine Specification";
            case "java.specification.vendor", "java.vm.specification.vendor" -> "Oracle Corporation";
            case "java.vendor", "java.runtime.name", "java.vm.name", "java.vm.vendor" -> "winnow";
            case "java.vm.info" -> "translated to C";
            case "sun.arch.data.model" -> "64";
            case "sun.cpu.endian" -> "little";
            case "user.timezone" -> zone;
            default -> SystemLocale.property(key);
        };
    }

    public static String userHome() {
        return either(System.getenv("HOME"), either(ofAccount(true), "?"));
    }

    public static String userName() {
        return either(ofAccount(false), either(System.getenv("USER"), "?"));
    }

    public static String temporaryFolder() {
        return either(System.getenv("TMPDIR"), "/tmp");
    }

    private static String either(String value, String otherwise) {
        return value == null || value.isEmpty() ? otherwise : value;
    }

    public static native String systemName();

    public static native String systemVersion();

    public static native String architecture();

    public static native String workingDirectory();

    /** The home folder or the name of the process's user; null if the system does not list that user. */
    private static native String ofAccount(boolean wantsHome);
}
