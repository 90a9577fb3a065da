package java.lang;

import java.io.InputStream;
import java.util.Objects;
import java.util.stream.Stream;

/** A loader can only hand out the classes that were translated. Its own ones are {@link Loaders}. */
@Unsupported("define(Class|Package)|loadLibrary")
abstract class ClassLoaderPatch {
    static boolean hasCustomLoaders;

    @Existing
    private ClassLoader parent;

    @Existing
    private String name;

    @Existing
    private Module unnamedModule;

    @Removed
    private static native void clinit();

    ClassLoaderPatch(ClassLoader parent, String name) {
        this.parent = parent;
        this.name = name;
    }

    @Replaces
    private ClassLoaderPatch(Void checked, String name, ClassLoader parent) {
        this(parent, name);
        hasCustomLoaders = true;
    }

    final ClassLoader self() {
        return (ClassLoader) (Object) this;
    }

    @Replaces
    String nameAndId() {
        return name == null ? getClass().getName() : "'" + name + "'";
    }

    public static ClassLoader getSystemClassLoader() {
        return Loaders.APPLICATION;
    }

    public static InputStream getSystemResourceAsStream(String name) {
        return Resources.open(name, 0);
    }

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> type;
        try {
            type = parent == null ? Loaders.libraryClass(name) : parent.loadClass(name, false);
        } catch (ClassNotFoundException notInParent) {
            type = null;
        }
        return type != null ? type : self().findClass(name);
    }

    protected final Class<?> findLoadedClass(String name) {
        return self() == Loaders.APPLICATION ? ClassPatch.named(name, false) : null;
    }

    protected static boolean registerAsParallelCapable() {
        return true;
    }

    public final synchronized Module getUnnamedModule() {
        if (unnamedModule == null) {
            unnamedModule = new Module(self());
        }
        return unnamedModule;
    }

    public final Package getDefinedPackage(String name) {
        return Packages.of(self(), Objects.requireNonNull(name, "name cannot be null"));
    }

    @Replaces
    Stream<Package> packages() {
        return Packages.of(self());
    }

    public void setDefaultAssertionStatus(boolean enabled) {}

    public void setPackageAssertionStatus(String packageName, boolean enabled) {}

    public void setClassAssertionStatus(String className, boolean enabled) {}

    public void clearAssertionStatus() {}
}
