package java.util.function;

/** Maps two objects to an int. */
public interface ToIntBiFunction<T, U> {
    int applyAsInt(T first, U second);
}
