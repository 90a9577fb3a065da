package java.util.function;

/** Combines two doubles. */
public interface DoubleBinaryOperator {
    double applyAsDouble(double first, double second);
}
