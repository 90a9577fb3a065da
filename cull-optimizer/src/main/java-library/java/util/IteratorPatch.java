package java.util;

/** Since Java 8 an iterator need not implement {@code remove}. */
interface IteratorPatch {
    default void remove() {
        throw new UnsupportedOperationException("remove");
    }
}
