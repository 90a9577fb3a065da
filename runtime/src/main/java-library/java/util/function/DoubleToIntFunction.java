package java.util.function;

/** Maps a double to an int. */
public interface DoubleToIntFunction {
    int applyAsInt(double value);
}
