package sun.util.calendar;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;

/** The system's default zone, and its folder of TZif files. */
public final class SystemZones {
    private static final String LOCAL_TIME = "/etc/localtime";
    private static final String USUAL_FOLDER = "/usr/share/zoneinfo/";

    /** Where Apple's systems keep the rules that they download between their own updates. */
    private static final String UPDATED_FOLDER = "/var/db/timezone/zoneinfo/";

    private static final int WHOLE_FILE = 1 << 18;
    private static final String VERSION_MARK = "# version ";

    private SystemZones() {}

    public static String defaultId() {
        String name = defaultName();
        if (name == null) {
            return idOfCopy(read(LOCAL_TIME, WHOLE_FILE));
        }
        name = name.startsWith(":") ? name.substring(1) : name;
        if (name.startsWith("/") && !name.contains("zoneinfo/")) {
            return idOfCopy(read(name, WHOLE_FILE));
        }
        name = name.contains("zoneinfo/") ? name.substring(name.indexOf("zoneinfo/") + "zoneinfo/".length()) : name;
        return name.startsWith("posix/") ? name.substring("posix/".length()) : name;
    }

    /** A container often has a copy of a zone's file where other systems have a link. */
    private static String idOfCopy(byte[] file) {
        if (file == null) {
            return "GMT";
        }
        if (Arrays.equals(file, read(USUAL_FOLDER + "UTC", WHOLE_FILE))) {
            return "UTC";
        }
        for (String id : listedIn(USUAL_FOLDER)) {
            if (Arrays.equals(file, read(USUAL_FOLDER + id, WHOLE_FILE))) {
                return id;
            }
        }
        return "";
    }

    /** Null if the system's database says that it is no newer than this release. {@code TZDIR} always counts. */
    static String folderNewerThan(String version) {
        String chosen = System.getenv("TZDIR");
        if (chosen != null && !chosen.isEmpty()) {
            return chosen + "/";
        }
        String folder = read(UPDATED_FOLDER + "UTC", 1) != null ? UPDATED_FOLDER : USUAL_FOLDER;
        String header = text(folder + "tzdata.zi", 32);
        String own = header.startsWith(VERSION_MARK)
                ? header.substring(VERSION_MARK.length())
                : text(folder + "+VERSION", 32);
        return own.length() >= version.length()
                        && own.substring(0, version.length()).compareTo(version) <= 0
                ? null
                : folder;
    }

    static ArrayList<String> listedIn(String folder) {
        ArrayList<String> ids = new ArrayList<>();
        for (String line : Messages.split(folder == null ? "" : text(folder + "zone.tab", WHOLE_FILE), "\n")) {
            String[] columns = Messages.split(line, "\t");
            if (!line.startsWith("#") && columns.length > 2) {
                ids.add(columns[2]);
            }
        }
        return ids;
    }

    /** The serialized {@code ZoneRules} of a zone; null if the folder has no sound file for it. */
    static byte[] rules(String folder, String id) {
        byte[] file = folder == null || id == null ? null : read(folder + id, WHOLE_FILE);
        try {
            return file == null ? null : new Tzif(file).serialized();
        } catch (IOException | RuntimeException damaged) {
            return null;
        }
    }

    private static String text(String path, int limit) {
        byte[] bytes = read(path, limit);
        return bytes == null ? "" : new String(bytes);
    }

    /** Foundation's zone, or {@code TZ}, or where {@code /etc/localtime} leads; null if none of them says. */
    private static native String defaultName();

    /** Of the C library's local time, in seconds. */
    public static native int currentOffset();

    /** The start of a file; null if it cannot be read. */
    private static native byte[] read(String path, int limit);
}
