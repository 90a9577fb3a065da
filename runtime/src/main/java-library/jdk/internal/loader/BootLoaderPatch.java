package jdk.internal.loader;

import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The library is part of the executable, and has no resources but those that a patch has {@link Embedded}. */
@Unsupported("getServicesCatalog|getNativeLibraries|loadModule|findResourceAsStream")
final class BootLoaderPatch {
    private static ConcurrentHashMap<?, ?> values;

    @Removed
    private static native void clinit();

    public static Module getUnnamedModule() {
        return Loaders.PLATFORM.getUnnamedModule();
    }

    public static synchronized ConcurrentHashMap<?, ?> getClassLoaderValueMap() {
        if (values == null) {
            values = new ConcurrentHashMap<>();
        }
        return values;
    }

    public static boolean hasClassPath() {
        return false;
    }

    public static Class<?> loadClassOrNull(String name) {
        return Loaders.libraryClass(name);
    }

    public static void loadLibrary(String name) {}

    public static URL findResource(String module, String name) {
        return null;
    }

    public static URL findResource(String name) {
        return null;
    }

    public static Enumeration<URL> findResources(String name) {
        return Collections.emptyEnumeration();
    }

    public static Package getDefinedPackage(String name) {
        return Packages.of(null, name);
    }

    public static Stream<Package> packages() {
        return Packages.of(null);
    }
}
