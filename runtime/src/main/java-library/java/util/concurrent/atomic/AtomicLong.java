package java.util.concurrent.atomic;

/** A long that threads change atomically. */
public class AtomicLong extends Number {
    private volatile long value;

    public AtomicLong() {}

    public AtomicLong(long value) {
        this.value = value;
    }

    public final long get() {
        return value;
    }

    public final synchronized void set(long next) {
        value = next;
    }

    public final synchronized long getAndSet(long next) {
        long previous = value;
        value = next;
        return previous;
    }

    public final synchronized boolean compareAndSet(long expected, long next) {
        return getAndSet(value == expected ? next : value) == expected;
    }

    public final synchronized long addAndGet(long delta) {
        return value += delta;
    }

    public final long getAndAdd(long delta) {
        return addAndGet(delta) - delta;
    }

    public final long incrementAndGet() {
        return addAndGet(1);
    }

    public final long decrementAndGet() {
        return addAndGet(-1);
    }

    public final long getAndIncrement() {
        return getAndAdd(1);
    }

    public final long getAndDecrement() {
        return getAndAdd(-1);
    }

    @Override
    public int intValue() {
        return (int) value;
    }

    @Override
    public long longValue() {
        return value;
    }

    @Override
    public float floatValue() {
        return (float) value;
    }

    @Override
    public double doubleValue() {
        return (double) value;
    }

    @Override
    public String toString() {
        return Long.toString(value);
    }
}
