package java.lang;

import java.util.Properties;

/** The properties that a program starts with. */
final class SystemProperties {
    private static final String NAMES = "line.separator file.separator path.separator file.encoding native.encoding "
            + "sun.jnu.encoding os.name os.arch user.dir user.home user.name java.io.tmpdir java.version java.vendor "
            + "java.vm.name java.vm.vendor java.specification.version java.vm.specification.version java.class.path ";

    private SystemProperties() {}

    static Properties all() {
        Properties all = new Properties();
        for (int start = 0, end; (end = NAMES.indexOf(' ', start)) >= 0; start = end + 1) {
            String name = NAMES.substring(start, end);
            all.setProperty(name, initial(name));
        }
        return all;
    }

    static String initial(String key) {
        return switch (key) {
            case "line.separator" -> "\n";
            case "file.separator" -> "/";
            case "path.separator" -> ":";
            case "file.encoding", "native.encoding", "sun.jnu.encoding" -> "UTF-8";
            case "os.name" -> systemName();
            case "os.arch" -> architecture();
            case "user.dir" -> workingDirectory();
            case "user.home" -> variable("HOME", "?");
            case "user.name" -> variable("USER", "?");
            case "java.io.tmpdir" -> variable("TMPDIR", "/tmp");
            case "java.version" -> VersionPropsPatch.VERSION_NUMBER;
            case "java.specification.version", "java.vm.specification.version" ->
                VersionPropsPatch.VERSION_SPECIFICATION;
            case "java.vendor", "java.vm.name", "java.vm.vendor" -> "winnow";
            case "java.class.path" -> "";
            default -> null;
        };
    }

    private static String variable(String name, String otherwise) {
        String value = System.getenv(name);
        return value == null ? otherwise : value;
    }

    private static native String systemName();

    private static native String architecture();

    private static native String workingDirectory();
}
