package java.util.function;

/** Maps a long to a double. */
public interface LongToDoubleFunction {
    double applyAsDouble(long value);
}
