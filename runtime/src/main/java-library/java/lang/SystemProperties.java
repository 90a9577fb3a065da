package java.lang;

import java.util.HashMap;
import java.util.Map;

/** The properties that describe the system, and those that the program has set. */
final class SystemProperties {
    /** A property that was cleared has null here. */
    private static Map<String, String> changed;

    private SystemProperties() {}

    static synchronized String get(String key) {
        if (key.length() == 0) {
            throw new IllegalArgumentException("key can't be empty");
        }
        return changed != null && changed.containsKey(key) ? changed.get(key) : initial(key);
    }

    static synchronized String set(String key, String value) {
        String previous = get(key);
        if (changed == null) {
            changed = new HashMap<>();
        }
        changed.put(key, value);
        return previous;
    }

    private static String initial(String key) {
        switch (key) {
            case "line.separator":
                return "\n";
            case "file.separator":
                return "/";
            case "path.separator":
                return ":";
            case "file.encoding":
                return "UTF-8";
            case "os.name":
                return systemName();
            case "user.home":
                return SystemPatch.getenv("HOME");
            case "user.dir":
                return workingDirectory();
            case "java.io.tmpdir":
                String folder = SystemPatch.getenv("TMPDIR");
                return folder == null ? "/tmp" : folder;
            default:
                return null;
        }
    }

    private static native String systemName();

    private static native String workingDirectory();
}
