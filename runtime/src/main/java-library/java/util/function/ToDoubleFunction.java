package java.util.function;

/** Maps an object to a double. */
public interface ToDoubleFunction<T> {
    double applyAsDouble(T value);
}
