package java.security;

final class Security$SecPropLoaderPatch {
    @Removed
    private static native void clinit();

    @Replaces
    static void loadAll() {}

    @Replaces
    static boolean isInclude(String key) {
        return false;
    }
}
