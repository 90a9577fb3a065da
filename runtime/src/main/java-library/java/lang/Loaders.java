package java.lang;

import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;

/** The JVM's own class loaders. The library's classes have none, and all others have the application's. */
public final class Loaders {
    public static final ClassLoader PLATFORM = new BuiltIn("platform", null).self();
    public static final ClassLoader APPLICATION = new BuiltIn("app", PLATFORM).self();

    private Loaders() {}

    /** Whether the program's own code may answer for the loader. The cull sees where it never does. */
    public static boolean isCustom(ClassLoader loader) {
        return ClassLoaderPatch.hasCustomLoaders && loader != null && loader != PLATFORM && loader != APPLICATION;
    }

    /** The class if the library has it and the program holds it; else null. */
    public static Class<?> libraryClass(String name) {
        return ClassPatch.named(name, true);
    }

    private static final class BuiltIn extends ClassLoaderPatch {
        BuiltIn(String name, ClassLoader parent) {
            super(parent, name);
        }

        private boolean hasInputs() {
            return self() != PLATFORM;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> type = ClassPatch.named(name, !hasInputs());
            if (type == null || type.isArray()) {
                throw ClassPatch.notFound(name);
            }
            return type;
        }

        protected Class<?> findClass(String module, String name) {
            return ClassPatch.named(name, !hasInputs());
        }

        public InputStream getResourceAsStream(String name) {
            return hasInputs() ? Resources.open(name, 0) : null;
        }

        public URL getResource(String name) {
            return hasInputs() ? Resources.locate(name, 0) : null;
        }

        public Enumeration<URL> getResources(String name) {
            List<URL> all = new ArrayList<>();
            for (URL next = getResource(name); next != null; next = Resources.locate(name, all.size())) {
                all.add(next);
            }
            return Collections.enumeration(all);
        }
    }
}
