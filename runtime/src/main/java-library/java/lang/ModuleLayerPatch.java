package java.lang;

@Unsupported("boot|empty|defineModules.*")
final class ModuleLayerPatch {
    @Removed
    private static native void clinit();
}
