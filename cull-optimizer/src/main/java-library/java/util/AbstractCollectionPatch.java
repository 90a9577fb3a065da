package java.util;

import java.lang.reflect.Array;

/** The library's method fails on an array that has room to spare. */
abstract class AbstractCollectionPatch<E> implements Collection<E> {
    @Override
    public <T> T[] toArray(T[] array) {
        return copyInto(this, array);
    }

    @SuppressWarnings("unchecked")
    static <T> T[] copyInto(Collection<?> elements, T[] array) {
        int size = elements.size();
        T[] result = size <= array.length
                ? array
                : (T[]) Array.newInstance(array.getClass().getComponentType(), size);
        Iterator<?> iterator = elements.iterator();
        for (int i = 0; i < size; i++) {
            result[i] = (T) iterator.next();
        }
        if (size < result.length) {
            result[size] = null;
        }
        return result;
    }
}
