package java.util;

import java.lang.reflect.Array;

/** The library's methods fail on an array that has room to spare, and on a collection that another thread changes. */
abstract class AbstractCollectionPatch<E> implements Collection<E> {
    @Override
    public Object[] toArray() {
        return fill(new Object[size()], this, false);
    }

    @Override
    public <T> T[] toArray(T[] array) {
        return copyInto(this, array);
    }

    @SuppressWarnings("unchecked")
    static <T> T[] copyInto(Collection<?> elements, T[] array) {
        int size = elements.size();
        return size <= array.length
                ? fill(array, elements, true)
                : fill((T[]) Array.newInstance(array.getClass().getComponentType(), size), elements, false);
    }

    /** The iterator decides how many elements there are. Only the caller's own array is left with room to spare. */
    @SuppressWarnings("unchecked")
    private static <T> T[] fill(T[] array, Collection<?> elements, boolean isCallers) {
        T[] result = array;
        int count = 0;
        for (Object element : elements) {
            if (count == result.length) {
                result = Arrays.copyOf(result, 2 * count + 1);
            }
            result[count++] = (T) element;
        }
        if (count == result.length) {
            return result;
        }
        result[count] = null;
        return isCallers && result == array ? array : Arrays.copyOf(result, count);
    }
}
