package java.util.function;

/** Maps an int to a long. */
public interface IntToLongFunction {
    long applyAsLong(int value);
}
