package jdk.internal.loader;

@Unsupported("bootLoader")
final class ClassLoadersPatch {
    @Removed
    private static native void clinit();

    public static ClassLoader platformClassLoader() {
        return Loaders.PLATFORM;
    }

    public static ClassLoader appClassLoader() {
        return Loaders.APPLICATION;
    }
}
