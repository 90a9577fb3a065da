package java.lang;

/** Monitors, identity and cloning. The suffix in a method's name gets it past javac, for which it is final. */
@Natives("getClass|notify|notifyAll")
class ObjectPatch {
    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }

    @Override
    protected Object clone() throws CloneNotSupportedException {
        if (!(this instanceof Cloneable)) {
            throw new CloneNotSupportedException(getClass().getName());
        }
        return shallowCopy(this);
    }

    public final void waitPatch(long millis) throws InterruptedException {
        long timeout = ThreadPatch.toNanos(millis);
        if (!Thread.holdsLock(this)) {
            throw new IllegalMonitorStateException("current thread is not owner");
        }
        // A thread that is both notified and interrupted returns normally, so that the notification is not lost.
        boolean notified =
                !ThreadPatch.currentThread().interrupted && awaitNotify(this, timeout == 0 ? Long.MAX_VALUE : timeout);
        if (!notified && Thread.interrupted()) {
            throw new InterruptedException();
        }
    }

    private static native boolean awaitNotify(Object monitor, long nanos);

    private static native Object shallowCopy(Object object);
}
