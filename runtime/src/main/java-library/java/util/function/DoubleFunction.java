package java.util.function;

/** Maps a double to an object. */
public interface DoubleFunction<R> {
    R apply(double value);
}
