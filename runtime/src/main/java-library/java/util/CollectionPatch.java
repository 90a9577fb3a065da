package java.util;

import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The default methods of Java 8 to 11. */
interface CollectionPatch<E> extends Collection<E> {
    default boolean removeIf(Predicate<? super E> test) {
        return Guard.over(this, () -> {
            boolean removed = false;
            for (Iterator<E> elements = iterator(); elements.hasNext(); ) {
                if (test.test(elements.next())) {
                    elements.remove();
                    removed = true;
                }
            }
            return removed;
        });
    }

    default <T> T[] toArray(IntFunction<T[]> newArray) {
        return toArray(newArray.apply(0));
    }

    default Stream<E> stream() {
        return Stream.over(this);
    }

    default Stream<E> parallelStream() {
        return stream();
    }
}
