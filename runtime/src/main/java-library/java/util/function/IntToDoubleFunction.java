package java.util.function;

/** Maps an int to a double. */
public interface IntToDoubleFunction {
    double applyAsDouble(int value);
}
