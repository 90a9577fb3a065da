package java.util.function;

/** Maps an int to an object. */
public interface IntFunction<R> {
    R apply(int value);
}
