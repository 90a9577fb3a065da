package java.lang;

import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Each thread keeps its own values. The library shares one unlocked map among all threads, and keeps them alive. */
class ThreadLocalPatch {
    @Removed
    private Map<Thread, Object> value;

    @Removed
    private Set<Thread> _initialized;

    public ThreadLocalPatch() {}

    @Existing
    protected native Object initialValue();

    public Object get() {
        ThreadLocalValues.Entry entry = ThreadPatch.currentThread().locals().find(this);
        if (entry != null) {
            return entry.value;
        }
        Object initial = initialValue();
        ThreadPatch.currentThread().locals().put(this, initial);
        return initial;
    }

    public void set(Object newValue) {
        ThreadPatch.currentThread().locals().put(this, newValue);
    }

    public void remove() {
        ThreadLocalValues.Entry entry = ThreadPatch.currentThread().locals().find(this);
        if (entry != null) {
            entry.clear();
            entry.value = null;
        }
    }

    public static ThreadLocal<Object> withInitial(Supplier<?> supplier) {
        return new SuppliedThreadLocal(supplier);
    }
}
