package java.util;

import java.util.function.Consumer;

/** Since Java 8 an iterator need not implement {@code remove}. */
interface IteratorPatch<E> extends Iterator<E> {
    @Override
    default void remove() {
        throw new UnsupportedOperationException("remove");
    }

    default void forEachRemaining(Consumer<? super E> action) {
        while (hasNext()) {
            action.accept(next());
        }
    }
}
