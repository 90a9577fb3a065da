package java.lang;

/** Makes {@code void.class} the primitive's class, where the library has {@code Void.class}. */
final class VoidPatch {
    @Existing
    public static final Class TYPE = primitiveClass();

    private static native Class primitiveClass();
}
