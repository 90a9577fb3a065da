package java.util.function;

/** Combines two ints. */
public interface IntBinaryOperator {
    int applyAsInt(int first, int second);
}
