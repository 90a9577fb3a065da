package java.util.function;

/** Maps an object to a long. */
public interface ToLongFunction<T> {
    long applyAsLong(T value);
}
