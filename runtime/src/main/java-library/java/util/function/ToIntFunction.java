package java.util.function;

/** Maps an object to an int. */
public interface ToIntFunction<T> {
    int applyAsInt(T value);
}
