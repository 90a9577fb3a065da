package java.lang.invoke;

@Unsupported(".*")
abstract class MethodHandlePatch {
    @Removed
    private static native void clinit();
}
