package java.util;

/** The list's hottest methods, kept small enough to inline. */
abstract class ArrayListPatch<E> extends AbstractList<E> {
    transient int firstIndex;
    transient int size;
    transient E[] array;

    @Override
    public E get(int index) {
        checkIndex(index);
        return array[firstIndex + index];
    }

    @Override
    public E set(int index, E element) {
        E previous = get(index);
        array[firstIndex + index] = element;
        return previous;
    }

    private void checkIndex(int index) {
        if (index < 0 || index >= size) {
            throw outOfBounds(index);
        }
    }

    private IndexOutOfBoundsException outOfBounds(int index) {
        return new IndexOutOfBoundsException("Index " + index + " out of bounds for length " + size);
    }

    /** Closes the gap from the nearer end, so that a list serves as a queue. */
    @Override
    public E remove(int index) {
        E removed = get(index);
        size--;
        if (index < size - index) {
            System.arraycopy(array, firstIndex, array, firstIndex + 1, index);
            array[firstIndex++] = null;
        } else {
            if (index < size) {
                System.arraycopy(array, firstIndex + index + 1, array, firstIndex + index, size - index);
            }
            array[firstIndex + size] = null;
        }
        modCount++;
        return removed;
    }

    /** Slides the elements down only if that frees a good part of the array, so adding takes constant time on average. */
    @SuppressWarnings("unchecked")
    private void growAtEnd(int required) {
        E[] old = array;
        int capacity = Math.max(size + Math.max(required, size >> 1), 10);
        if (capacity > old.length) {
            array = (E[]) new Object[capacity];
        }
        System.arraycopy(old, firstIndex, array, 0, size);
        if (array == old) {
            Arrays.fill(old, size, firstIndex + size, null);
        }
        firstIndex = 0;
    }

    @Override
    public Iterator<E> iterator() {
        return new ArrayListIterator<E>(this);
    }
}
