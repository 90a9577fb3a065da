package java.util;

/** Starts with Java SE's capacity, on which the order of iteration depends. */
abstract class HashSetPatch<E> extends AbstractSet<E> {
    @Existing
    HashSetPatch(int capacity) {}

    public HashSetPatch(Collection<? extends E> elements) {
        this(Math.max((int) (elements.size() / 0.75f) + 1, 16));
        addAll(elements);
    }
}
