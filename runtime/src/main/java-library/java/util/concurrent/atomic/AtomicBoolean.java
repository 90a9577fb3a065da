package java.util.concurrent.atomic;

import java.io.Serializable;

/** A boolean that threads change atomically. */
public class AtomicBoolean implements Serializable {
    private volatile boolean value;

    public AtomicBoolean() {}

    public AtomicBoolean(boolean value) {
        this.value = value;
    }

    public final boolean get() {
        return value;
    }

    public final synchronized void set(boolean next) {
        value = next;
    }

    public final synchronized boolean getAndSet(boolean next) {
        boolean previous = value;
        value = next;
        return previous;
    }

    public final synchronized boolean compareAndSet(boolean expected, boolean next) {
        return getAndSet(value == expected ? next : value) == expected;
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }
}
