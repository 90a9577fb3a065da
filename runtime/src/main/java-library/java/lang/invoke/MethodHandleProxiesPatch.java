package java.lang.invoke;

/** It would define a class. */
@Unsupported(".*")
final class MethodHandleProxiesPatch {
    @Removed
    private static native void clinit();
}
