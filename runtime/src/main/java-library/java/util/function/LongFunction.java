package java.util.function;

/** Maps a long to an object. */
public interface LongFunction<R> {
    R apply(long value);
}
