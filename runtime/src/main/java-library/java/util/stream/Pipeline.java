package java.util.stream;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A stream as an iterator that asks its source for one element at a time, and only when that is needed. */
final class Pipeline<T> implements Stream<T>, Iterator<T> {
    interface Source<T> {
        /** Gives the sink one element or none. False if there will be no more. */
        boolean advance(Consumer<T> sink);
    }

    private final Consumer<T> sink = this::receive;
    private Source<T> source;
    private boolean used;
    private boolean received;
    private T next;

    Pipeline(Source<T> source) {
        this.source = source;
    }

    /** Asks for the iterator when the first element is needed. */
    static <T> Stream<T> deferred(Supplier<Iterator<T>> elements) {
        List<Iterator<T>> started = new ArrayList<>(1);
        return new Pipeline<>(sink -> {
            if (started.isEmpty()) {
                started.add(elements.get());
            }
            return pass(started.get(0), sink);
        });
    }

    static <T> boolean pass(Iterator<? extends T> elements, Consumer<T> sink) {
        boolean more = elements.hasNext();
        if (more) {
            sink.accept(elements.next());
        }
        return more;
    }

    private void receive(T element) {
        next = element;
        received = true;
    }

    @Override
    public Iterator<T> iterator() {
        if (used) {
            throw new IllegalStateException("stream has already been operated upon or closed");
        }
        used = true;
        return this;
    }

    @Override
    public boolean hasNext() {
        while (!received && source != null) {
            source = source.advance(sink) ? source : null;
        }
        return received;
    }

    @Override
    public T next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        received = false;
        return next;
    }

    @Override
    public void remove() {
        throw new UnsupportedOperationException("remove");
    }

    static long[] countdown(long count) {
        if (count < 0) {
            throw new IllegalArgumentException(Long.toString(count));
        }
        return new long[] {count};
    }
}
