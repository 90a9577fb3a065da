package java.lang.reflect;

final class FieldPatch {
    @Existing
    private Class<?> clazz;

    @Existing
    private int slot;

    @Replaces
    private byte[] getTypeAnnotationBytes0() {
        return Vm.describe(clazz).typeAnnotations(true, slot);
    }
}
