package java.util;

import java.util.concurrent.ConcurrentMap;
import java.util.function.Supplier;

/** Makes an operation of several steps atomic on the collections that promise that. */
public final class Guard {
    private Guard() {}

    static <R> R over(Object collection, Supplier<R> operation) {
        Object lock = lockOf(collection);
        if (lock == null) {
            return operation.get();
        }
        synchronized (lock) {
            return operation.get();
        }
    }

    public static void over(Object collection, Runnable operation) {
        over(collection, () -> {
            operation.run();
            return null;
        });
    }

    private static Object lockOf(Object collection) {
        if (collection instanceof Collections.SynchronizedMap) {
            return ((Collections.SynchronizedMap<?, ?>) collection).mutex;
        }
        if (collection instanceof Collections.SynchronizedCollection) {
            return ((Collections.SynchronizedCollection<?>) collection).mutex;
        }
        return collection instanceof Hashtable || collection instanceof Vector || collection instanceof ConcurrentMap
                ? collection
                : null;
    }
}
