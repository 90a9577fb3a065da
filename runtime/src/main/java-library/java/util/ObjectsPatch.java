package java.util;

import java.util.function.Supplier;

/** The methods of Java 7 to 9 that the library lacks. */
final class ObjectsPatch {
    public static int hash(Object... values) {
        return Arrays.hashCode(values);
    }

    public static boolean deepEquals(Object a, Object b) {
        return Arrays.deepEquals(new Object[] {a}, new Object[] {b});
    }

    public static <T> T requireNonNull(T object, Supplier<String> message) {
        return object != null ? object : Objects.requireNonNull(null, message == null ? null : message.get());
    }

    public static <T> T requireNonNullElse(T object, T other) {
        return object != null ? object : Objects.requireNonNull(other, "defaultObj");
    }

    public static <T> T requireNonNullElseGet(T object, Supplier<? extends T> other) {
        return object != null ? object : Objects.requireNonNull(other.get(), "supplier.get()");
    }

    public static int checkIndex(int index, int length) {
        if (index < 0 || index >= length) {
            throw new IndexOutOfBoundsException("Index " + index + " out of bounds for length " + length);
        }
        return index;
    }
}
