package dev.winnow.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The class library of programs that become C, whatever library they bring: that of one ParparVM release, and winnow's
 * amendments to it.
 *
 * <p>The amendments are the sources in {@code src/main/java-library}. A class under its own name is supplied where the
 * library lacks it. A class named {@code XPatch} is merged into {@code X}, as {@link PatchMerger} describes. Callers
 * must not change the arrays that they get.
 */
public final class ClassLibrary {
    private static final String CLASS_ENDING = ".class";

    /** javac wants to see these classes before it compiles a lambda. Lowering then replaces every use of them. */
    private static final String FOR_JAVAC_ONLY = "java/lang/invoke/";

    private ClassLibrary() {}

    /** A class as programs get it, or null. */
    public static byte @Nullable [] find(String name) {
        byte[] bundled = bundled(name);
        byte[] supplied = bundled == null ? Classes.SUPPLIED.get(name) : null;
        byte[] base = supplied == null ? bundled : PatchMerger.renamed(supplied);
        return base == null ? null : patch(name, base);
    }

    /** A class of ParparVM's library as it was published, or null. */
    public static byte @Nullable [] bundled(String name) {
        return Classes.BUNDLED.get(name);
    }

    /** The internal names of all the classes, in no order. */
    public static Set<String> names() {
        return Classes.NAMES;
    }

    static byte[] patch(String name, byte[] original) {
        byte[] patch = Classes.PATCHES.get(name);
        return patch == null ? original : PatchMerger.merge(original, patch);
    }

    /** The classes of one of the jars beside this class, by internal name. */
    static Map<String, byte[]> classesOf(String jar) {
        Map<String, byte[]> classes = new HashMap<>(1024);
        try (InputStream resource = ClassLibrary.class.getResourceAsStream(jar);
                ZipInputStream zip = new ZipInputStream(Objects.requireNonNull(resource, jar))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                String name = entry.getName();
                if (name.endsWith(CLASS_ENDING)) {
                    classes.put(name.substring(0, name.length() - CLASS_ENDING.length()), zip.readAllBytes());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException("winnow's own " + jar + " is unreadable", e);
        }
        return classes;
    }

    private static final class Classes {
        static final Map<String, byte[]> BUNDLED = Map.copyOf(classesOf("parparvm-java-api.jar"));
        static final Set<String> NAMES;
        static final Map<String, byte[]> SUPPLIED;
        static final Map<String, byte[]> PATCHES;

        static {
            Map<String, byte[]> supplied = new HashMap<>();
            Map<String, byte[]> patches = new HashMap<>();
            for (Map.Entry<String, byte[]> entry : classesOf("amendments.jar").entrySet()) {
                String name = PatchMerger.patchedName(entry.getKey());
                if (!name.startsWith(FOR_JAVAC_ONLY)) {
                    (name.equals(entry.getKey()) ? supplied : patches).put(name, entry.getValue());
                }
            }
            SUPPLIED = Map.copyOf(supplied);
            PATCHES = Map.copyOf(patches);
            supplied.putAll(BUNDLED);
            NAMES = Set.copyOf(supplied.keySet());
        }
    }
}
