package java.lang.ref;

import jdk.internal.ref.CleanerImplPatch;

public final class CleanerPatch {
    @Existing
    CleanerImplPatch impl;

    @Existing
    private CleanerPatch() {}

    /** A cleaner whose actions run on the thread that runs finalizers, which the runtime can wait for. */
    public static CleanerPatch withoutThread() {
        CleanerPatch cleaner = new CleanerPatch();
        cleaner.impl.queue = new CleaningQueue();
        return cleaner;
    }
}
