package java.util.function;

/** Maps a double to a long. */
public interface DoubleToLongFunction {
    long applyAsLong(double value);
}
