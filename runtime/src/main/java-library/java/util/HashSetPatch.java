package java.util;

import java.io.Serializable;

/** Starts with Java SE's capacity, on which the order of iteration depends. */
@SuppressWarnings("deprecation") // The library marks members that Java SE does not.
abstract class HashSetPatch<E> extends AbstractSet<E> implements Cloneable, Serializable {
    @Existing
    transient HashMapPatch<E, HashSet<E>> backingMap;

    @Existing
    HashSetPatch(int capacity) {}

    public HashSetPatch(Collection<? extends E> elements) {
        this(Math.max((int) (elements.size() / 0.75f) + 1, 16));
        addAll(elements);
    }

    @Override
    @SuppressWarnings("unchecked")
    public Object clone() {
        HashSetPatch<E> copy = (HashSetPatch<E>) super.clone();
        copy.backingMap = (HashMapPatch<E, HashSet<E>>) backingMap.clone();
        return copy;
    }
}
