package java.lang;

/** The heap's limit counts as its size, so free memory is what can still be allocated, as apps take it to be. */
class RuntimePatch {
    public long totalMemory() {
        return maxMemory();
    }

    public long freeMemory() {
        return maxMemory() - usedMemory();
    }

    public void gc() {
        System.gc();
    }

    public native long maxMemory();

    public native int availableProcessors();

    private static native long usedMemory();

    @Removed
    private static native long totalMemoryImpl();

    @Removed
    private static native long freeMemoryImpl();

    public void addShutdownHook(Thread hook) {
        Shutdown.addHook(hook);
    }

    public boolean removeShutdownHook(Thread hook) {
        return Shutdown.removeHook(hook);
    }

    public void halt(int status) {
        terminate(status);
    }

    static native void terminate(int status);
}
