package java.util.function;

/** Maps two objects to a long. */
public interface ToLongBiFunction<T, U> {
    long applyAsLong(T first, U second);
}
