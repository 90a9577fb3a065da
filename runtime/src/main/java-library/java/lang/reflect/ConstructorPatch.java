package java.lang.reflect;

final class ConstructorPatch {
    @Existing
    private int slot;

    static int slotOf(Constructor<?> member) {
        return ((ConstructorPatch) (Object) member).slot;
    }
}
