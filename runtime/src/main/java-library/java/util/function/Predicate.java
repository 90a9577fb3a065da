package java.util.function;

import java.util.Objects;

/** Tests a value. */
public interface Predicate<T> {
    boolean test(T value);

    default Predicate<T> and(Predicate<? super T> other) {
        Objects.requireNonNull(other);
        return value -> test(value) && other.test(value);
    }

    default Predicate<T> or(Predicate<? super T> other) {
        Objects.requireNonNull(other);
        return value -> test(value) || other.test(value);
    }

    default Predicate<T> negate() {
        return value -> !test(value);
    }

    static <T> Predicate<T> isEqual(Object wanted) {
        return value -> Objects.equals(wanted, value);
    }

    static <T> Predicate<T> not(Predicate<? super T> other) {
        Objects.requireNonNull(other);
        return value -> !other.test(value);
    }
}
