package java.lang;

/** Monitors, identity and cloning. The suffix in a method's name gets it past javac, for which it is final. */
@SuppressWarnings("deprecation") // The library marks members that Java SE does not.
class ObjectPatch {
    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }

    @Override
    public String toString() {
        return getClass().getName() + "@" + Integer.toHexString(hashCode());
    }

    @Override
    protected Object clone() {
        if (!(this instanceof Cloneable) && !getClass().isArray()) {
            ObjectPatch.<RuntimeException>throwUndeclared(
                    new CloneNotSupportedException(getClass().getName()));
        }
        return shallowCopy(this);
    }

    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void throwUndeclared(Throwable thrown) throws T {
        throw (T) thrown;
    }

    public final void waitPatch(long millis, int nanos) throws InterruptedException {
        long timeout = ThreadPatch.toNanos(millis, nanos);
        if (!ThreadPatch.holdsLock(this)) {
            throw new IllegalMonitorStateException("current thread is not owner");
        }
        // A thread that is both notified and interrupted returns normally, so that the notification is not lost.
        boolean notified =
                !ThreadPatch.currentThread().interrupted && awaitNotify(this, timeout == 0 ? Long.MAX_VALUE : timeout);
        if (!notified && ThreadPatch.interrupted()) {
            throw new InterruptedException();
        }
    }

    private static native boolean awaitNotify(Object monitor, long nanos);

    private static native Object shallowCopy(Object object);
}
