package java.lang;

/** The heap's limit counts as its size, so free memory is what can still be allocated, as apps take it to be. */
@Natives("availableProcessors|maxMemory")
class RuntimePatch {
    public long totalMemory() {
        return Runtime.getRuntime().maxMemory();
    }

    public long freeMemory() {
        return totalMemory() - usedMemory();
    }

    public void gc() {
        System.gc();
    }

    public void runFinalization() {
        awaitFinalizers();
    }

    @Replaces
    void load0(Class<?> caller, String file) {
        throw Vm.unsupported("JNI");
    }

    @Replaces
    void loadLibrary0(Class<?> caller, String name) {
        throw Vm.unsupported("JNI");
    }

    private static native long usedMemory();

    private static native void awaitFinalizers();
}
