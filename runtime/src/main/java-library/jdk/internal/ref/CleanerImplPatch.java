package jdk.internal.ref;

import java.lang.ref.ReferenceQueue;

public final class CleanerImplPatch {
    /** No longer final. */
    @Replaces
    public ReferenceQueue<Object> queue;

    CleanerImplPatch() {}
}
