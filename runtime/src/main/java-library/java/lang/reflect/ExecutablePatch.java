package java.lang.reflect;

abstract class ExecutablePatch {
    private Executable self() {
        return (Executable) (Object) this;
    }

    @Replaces
    private Parameter[] getParameters0() {
        return Vm.describe(self().getDeclaringClass()).parameters(self(), Invoker.slotOf(self()));
    }

    @Replaces
    byte[] getTypeAnnotationBytes0() {
        return Vm.describe(self().getDeclaringClass()).typeAnnotations(false, Invoker.slotOf(self()));
    }
}
