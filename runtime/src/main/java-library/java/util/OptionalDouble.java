package java.util;

import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/** A double, or none. */
public final class OptionalDouble {
    private final Optional<Double> boxed;

    private OptionalDouble(Optional<Double> boxed) {
        this.boxed = boxed;
    }

    public static OptionalDouble empty() {
        return new OptionalDouble(Optional.empty());
    }

    public static OptionalDouble of(double value) {
        return new OptionalDouble(Optional.of(value));
    }

    public boolean isPresent() {
        return boxed.isPresent();
    }

    public boolean isEmpty() {
        return boxed.isEmpty();
    }

    public double getAsDouble() {
        return boxed.get();
    }

    public double orElseThrow() {
        return boxed.get();
    }

    public <X extends Throwable> double orElseThrow(Supplier<? extends X> failure) throws X {
        return boxed.orElseThrow(failure);
    }

    public double orElse(double other) {
        return boxed.orElse(other);
    }

    public void ifPresent(DoubleConsumer action) {
        boxed.ifPresent(action::accept);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof OptionalDouble && boxed.equals(((OptionalDouble) other).boxed);
    }

    @Override
    public int hashCode() {
        return boxed.hashCode();
    }

    @Override
    public String toString() {
        return isEmpty() ? "OptionalDouble.empty" : "OptionalDouble[" + boxed.get() + "]";
    }
}
