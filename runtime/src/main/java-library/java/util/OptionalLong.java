package java.util;

import java.util.function.LongConsumer;
import java.util.function.Supplier;

/** A long, or none. */
public final class OptionalLong {
    private final Optional<Long> boxed;

    private OptionalLong(Optional<Long> boxed) {
        this.boxed = boxed;
    }

    public static OptionalLong empty() {
        return new OptionalLong(Optional.empty());
    }

    public static OptionalLong of(long value) {
        return new OptionalLong(Optional.of(value));
    }

    public boolean isPresent() {
        return boxed.isPresent();
    }

    public boolean isEmpty() {
        return boxed.isEmpty();
    }

    public long getAsLong() {
        return boxed.get();
    }

    public long orElseThrow() {
        return boxed.get();
    }

    public <X extends Throwable> long orElseThrow(Supplier<? extends X> failure) throws X {
        return boxed.orElseThrow(failure);
    }

    public long orElse(long other) {
        return boxed.orElse(other);
    }

    public void ifPresent(LongConsumer action) {
        boxed.ifPresent(action::accept);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof OptionalLong && boxed.equals(((OptionalLong) other).boxed);
    }

    @Override
    public int hashCode() {
        return boxed.hashCode();
    }

    @Override
    public String toString() {
        return isEmpty() ? "OptionalLong.empty" : "OptionalLong[" + boxed.get() + "]";
    }
}
