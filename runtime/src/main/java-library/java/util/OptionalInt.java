package java.util;

import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** An int, or none. */
public final class OptionalInt {
    private final Optional<Integer> boxed;

    private OptionalInt(Optional<Integer> boxed) {
        this.boxed = boxed;
    }

    public static OptionalInt empty() {
        return new OptionalInt(Optional.empty());
    }

    public static OptionalInt of(int value) {
        return new OptionalInt(Optional.of(value));
    }

    public boolean isPresent() {
        return boxed.isPresent();
    }

    public boolean isEmpty() {
        return boxed.isEmpty();
    }

    public int getAsInt() {
        return boxed.get();
    }

    public int orElseThrow() {
        return boxed.get();
    }

    public <X extends Throwable> int orElseThrow(Supplier<? extends X> failure) throws X {
        return boxed.orElseThrow(failure);
    }

    public int orElse(int other) {
        return boxed.orElse(other);
    }

    public void ifPresent(IntConsumer action) {
        boxed.ifPresent(action::accept);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof OptionalInt && boxed.equals(((OptionalInt) other).boxed);
    }

    @Override
    public int hashCode() {
        return boxed.hashCode();
    }

    @Override
    public String toString() {
        return isEmpty() ? "OptionalInt.empty" : "OptionalInt[" + boxed.get() + "]";
    }
}
