package java.io;

class ObjectStreamClassPatch {
    @Replaces
    private static boolean hasStaticInitializer(Class<?> type) {
        return Vm.describe(type).hasInitializer();
    }
}
