package java.lang.invoke;

/** It would define a class. */
@Unsupported(".*")
final class LambdaMetafactoryPatch {
    @Removed
    private static native void clinit();
}
