package java.lang;

import java.util.Objects;
import java.util.function.Supplier;

/** The result of {@code ThreadLocal.withInitial}. */
final class SuppliedThreadLocal extends ThreadLocal<Object> {
    private final Supplier<?> supplier;

    SuppliedThreadLocal(Supplier<?> supplier) {
        this.supplier = Objects.requireNonNull(supplier);
    }

    @Override
    protected Object initialValue() {
        return supplier.get();
    }
}
