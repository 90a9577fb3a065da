package java.util.function;

/** Combines two longs. */
public interface LongBinaryOperator {
    long applyAsLong(long first, long second);
}
