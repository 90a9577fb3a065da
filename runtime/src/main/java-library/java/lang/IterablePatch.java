package java.lang;

import java.util.Guard;
import java.util.function.Consumer;

/** Java 8's loop as a method. */
interface IterablePatch<T> extends Iterable<T> {
    default void forEach(Consumer<? super T> action) {
        Guard.over(this, () -> {
            for (T element : this) {
                action.accept(element);
            }
        });
    }
}
