package java.lang.ref;

import dev.winnow.runtime.Contract;
import jdk.internal.ref.Cleaner;

/** The collector does not follow {@code referent}. It clears that in the references which it has been told to watch. */
public abstract class ReferencePatch<T> {
    @Replaces
    private volatile T referent;

    /** A soft reference's referent, until the collector wants the memory. */
    volatile T softlyHeld;

    @Existing
    volatile ReferenceQueue<? super T> queue;

    @Removed
    private static native void clinit();

    @Replaces
    ReferencePatch(T referent, ReferenceQueue<? super T> queue) {
        this.referent = referent;
        this.queue = queue == null ? ReferenceQueuePatch.none() : queue;
        Object self = this;
        if (self instanceof SoftReference) {
            softlyHeld = referent;
        }
        if (referent != null) {
            watch(
                    (self instanceof PhantomReference ? Contract.PHANTOM : 0) | (queue == null ? 0 : Contract.QUEUED),
                    referent);
        }
    }

    @Replaces
    private boolean refersTo0(Object object) {
        return (object == null ? surviving() : referent) == object;
    }

    @Replaces
    private void clear0() {
        // One that already seems cleared is left to the collector, which will enqueue it.
        if (surviving() != null) {
            drop();
        }
    }

    final boolean holds(Object object) {
        return referent == object;
    }

    final void drop() {
        referent = null;
        softlyHeld = null;
    }

    public T get() {
        return surviving();
    }

    /** The collector clears references while the program runs, and all those to one object must seem to go at once. */
    private native T surviving();

    public static void wasCleared(ReferencePatch<?> reference) {
        if ((Object) reference instanceof Cleaner cleaner) {
            cleaner.clean();
        } else {
            reference.enqueueFromPending();
        }
    }

    public static void reachabilityFence(Object object) {
        keepAlive(object);
    }

    @Existing
    private native void enqueueFromPending();

    private native void watch(int flags, Object referent);

    private static native void keepAlive(Object object);
}
