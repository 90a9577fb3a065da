package java.util.stream;

import java.util.Iterator;

/** What all streams share. They are sequential, whatever is asked for, and hold nothing that needs closing. */
public interface BaseStream<T, S extends BaseStream<T, S>> extends AutoCloseable {
    Iterator<T> iterator();

    @SuppressWarnings("unchecked")
    default S sequential() {
        return (S) this;
    }

    default S parallel() {
        return sequential();
    }

    @Override
    default void close() {}
}
