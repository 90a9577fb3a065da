package java.util.function;

/** Maps a long to an int. */
public interface LongToIntFunction {
    int applyAsInt(long value);
}
