package dev.winnow.cull.input;

import dev.winnow.cull.message.BadInputException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/**
 * Names of files inside a folder or jar: relative, with {@code /} between the parts, and UTF-8 on disk whatever the
 * locale. Under a POSIX locale the JDK converts only ASCII between strings and paths, so other names go through file
 * URIs, which carry a name's own bytes.
 */
public final class EntryNames {
    public static final String MANIFEST = "META-INF/MANIFEST.MF";
    public static final String VERSIONS = "META-INF/versions/";

    /** Starts the name of each file that winnow writes for its own bookkeeping. */
    public static final String OWN_PREFIX = ".winnow-";

    private static final int FIRST_VERSIONED_RELEASE = 8;

    private EntryNames() {}

    /** Whether the name stays below the folder that it is resolved against, on every platform. */
    public static boolean staysInside(String name) {
        String parts = "/" + name.replace('\\', '/') + "/";
        boolean hasDrive = name.length() > 1 && name.charAt(1) == ':';
        return !parts.startsWith("//") && !parts.contains("/../") && !hasDrive && name.indexOf(0) < 0;
    }

    /** Whether a file manager or winnow left the file beside the ones that matter. */
    public static boolean isLitter(String name) {
        int start = name.lastIndexOf('/') + 1;
        return name.startsWith("._", start)
                || (name.endsWith(".DS_Store") && name.length() - start == ".DS_Store".length())
                || name.startsWith("__MACOSX/")
                || name.startsWith(OWN_PREFIX, start);
    }

    /** N for a name under {@code META-INF/versions/N/}, where the JDK would look for it; else 0. */
    public static int release(String name) {
        int end = name.startsWith(VERSIONS) ? name.indexOf('/', VERSIONS.length()) : -1;
        if (end < 0) {
            return 0;
        }
        try {
            int release = Integer.parseInt(name, VERSIONS.length(), end, 10);
            return release >= FIRST_VERSIONED_RELEASE && name.startsWith(VERSIONS + release + "/") ? release : 0;
        } catch (NumberFormatException e) {
            return 0;
        }
    }

    /** The name by which a program asks for the file: without {@code META-INF/versions/N/}. */
    public static String unversioned(String name) {
        return release(name) == 0 ? name : name.substring(name.indexOf('/', VERSIONS.length()) + 1);
    }

    /** The folders above these files, sorted, each with a slash at its end. */
    public static Set<String> foldersOf(Collection<String> names) {
        Set<String> folders = new TreeSet<>();
        for (String name : names) {
            int slash = name.lastIndexOf('/');
            while (slash >= 0 && folders.add(name.substring(0, slash + 1))) {
                slash = name.lastIndexOf('/', slash - 1);
            }
        }
        return folders;
    }

    /** The file of that name in the folder. */
    public static Path resolve(Path folder, String name) {
        if (isAscii(name)) {
            return folder.resolve(name);
        }
        String base = folder.toUri().toString();
        String escaped = HexFormat.of().withPrefix("%").formatHex(name.getBytes(StandardCharsets.UTF_8));
        return Path.of(URI.create((base.endsWith("/") ? base : base + "/") + escaped.replace("%2f", "/")));
    }

    /** The last part of the path. */
    public static String fileName(Path file) {
        String name = String.valueOf(file.getFileName());
        if (isAscii(name)) {
            return name;
        }
        String path = file.toUri().getPath();
        int end = path.endsWith("/") ? path.length() - 1 : path.length();
        return path.substring(path.lastIndexOf('/', end - 1) + 1, end);
    }

    /** Refuses the archives whose classes winnow would not find, rather than leave them all in. */
    public static void refuseOtherArchives(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        String remedy = name.endsWith(".aar")
                ? "an Android library: unpack it, and name its classes.jar and the jars in its libs"
                : name.endsWith(".ear")
                        ? "an enterprise archive: unpack it, and cull each war with the jars as --library"
                        : null;
        if (remedy != null && !Files.isDirectory(file)) {
            throw new BadInputException(file + ": winnow neither reads nor writes " + remedy);
        }
    }

    static String location(Path input, String name) {
        return input
                + (Files.isRegularFile(input) || input.toString().endsWith(".jar") && !Files.exists(input) ? "!/" : "/")
                + name;
    }

    private static boolean isAscii(String name) {
        return name.getBytes(StandardCharsets.UTF_8).length == name.length();
    }
}
