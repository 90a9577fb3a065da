package java.lang;

final class Thread$FieldHolderPatch {
    @Existing
    volatile int threadStatus;

    @Existing
    long stackSize;

    @Existing
    Thread$FieldHolderPatch(ThreadGroup group, Runnable task, long stackSize, int priority, boolean daemon) {}
}
