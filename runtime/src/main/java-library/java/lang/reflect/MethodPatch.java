package java.lang.reflect;

final class MethodPatch {
    @Existing
    private int slot;

    static int slotOf(Method member) {
        return ((MethodPatch) (Object) member).slot;
    }
}
