package java.lang.invoke;

@Unsupported("(find|unreflect|define|bind|reveal).*")
final class MethodHandles$LookupPatch {
    @Existing
    private Class<?> lookupClass;

    @Removed
    private static native void clinit();

    MethodHandles$LookupPatch(Class<?> lookupClass, Void withFullRights) {
        this.lookupClass = lookupClass;
    }

    public VarHandlePatch findVarHandle(Class<?> owner, String name, Class<?> type) throws NoSuchFieldException {
        return Variables.ofField(owner, name, type, false);
    }

    public VarHandlePatch findStaticVarHandle(Class<?> owner, String name, Class<?> type) throws NoSuchFieldException {
        return Variables.ofField(owner, name, type, true);
    }

    public Class<?> ensureInitialized(Class<?> type) {
        Vm.initialize(type);
        return type;
    }
}
