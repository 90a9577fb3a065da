package java.util.function;

/** Maps two objects to a double. */
public interface ToDoubleBiFunction<T, U> {
    double applyAsDouble(T first, U second);
}
