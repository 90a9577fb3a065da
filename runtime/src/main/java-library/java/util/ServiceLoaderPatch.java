package java.util;

/** Providers come from the inputs' service files alone. */
final class ServiceLoaderPatch<S> {
    @Existing
    private Class<S> service;

    @Existing
    private ClassLoader loader;

    @Removed
    private static native void clinit();

    @Replaces
    private static void checkCaller(Class<?> caller, Class<?> service) {}

    @Replaces
    private Iterator<ServiceLoader.Provider<S>> newLookupIterator() {
        return new ServiceFiles<>(service, loader);
    }
}
