package dev.winnow.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * The class library of programs that become C: a JDK's own classes, on winnow's core.
 *
 * <p>The core's sources are in {@code src/main/java-library}. A class there under its own name hides the JDK's. One
 * named {@code XPatch} is merged into the JDK's {@code X}, as {@link PatchMerger} describes. {@link JdkCode} makes the
 * changes that all the JDK's classes get.
 */
public final class ClassLibrary {
    private static final String CLASS_ENDING = ".class";

    /** The cull keeps an empty class here for each language whose bundles it keeps. */
    private static final String KEPT_LANGUAGES = "jdk/internal/data/language/";

    private ClassLibrary() {}

    /**
     * A class as programs get it, or null. Do not change the array.
     *
     * @param jdk gives the JDK's class file of an internal name, or null
     * @throws MisfitException if a patch does not fit that JDK
     */
    public static byte @Nullable [] find(String name, Function<String, byte @Nullable []> jdk) {
        if (name.equals(CharsetNames.TABLE)) {
            return CharsetNames.table(jdk);
        }
        if (name.startsWith(KEPT_LANGUAGES)) {
            ClassWriter marker = new ClassWriter(0);
            marker.visit(Opcodes.V17, Opcodes.ACC_FINAL, name, null, "java/lang/Object", null);
            return marker.toByteArray();
        }
        byte[] own = Core.CLASSES.get(name);
        if (own != null) {
            return Patch.renamed(own);
        }
        byte[] original = jdk.apply(name);
        if (original == null) {
            return null;
        }
        Patch patch = patchOf(name, original);
        return patch == null ? JdkCode.adapt(original, null) : PatchMerger.merge(JdkCode.adapt(original, patch), patch);
    }

    static @Nullable Patch patchOf(String name, byte[] original) {
        byte[] compiled = Core.PATCHES.get(name);
        return compiled == null ? null : new Patch(compiled, original);
    }

    /** The internal names of the classes that are wholly winnow's. */
    public static Set<String> ownNames() {
        return Core.CLASSES.keySet();
    }

    /** The internal names of the classes that have a patch. */
    public static Set<String> patchedNames() {
        return Core.PATCHES.keySet();
    }

    private static final class Core {
        static final Map<String, byte[]> CLASSES;
        static final Map<String, byte[]> PATCHES;

        static {
            Map<String, byte[]> classes = new HashMap<>(512);
            Map<String, byte[]> patches = new HashMap<>(256);
            try (InputStream resource = ClassLibrary.class.getResourceAsStream("core.jar");
                    ZipInputStream zip = new ZipInputStream(Objects.requireNonNull(resource))) {
                for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                    String name = entry.getName().substring(0, entry.getName().length() - CLASS_ENDING.length());
                    (name.endsWith(Patch.SUFFIX) ? patches : classes).put(Patch.patchedName(name), zip.readAllBytes());
                }
            } catch (IOException e) {
                throw new UncheckedIOException("winnow's own core.jar is unreadable", e);
            }
            CLASSES = Map.copyOf(classes);
            PATCHES = Map.copyOf(patches);
        }
    }
}
