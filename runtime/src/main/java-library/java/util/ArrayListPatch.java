package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** The list's hottest methods, kept small enough to inline. */
@SuppressWarnings("deprecation") // The library marks members that Java SE does not.
abstract class ArrayListPatch<E> extends AbstractList<E> implements Cloneable, Serializable {
    @Existing
    transient int firstIndex;

    @Existing
    transient int size;

    @Existing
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
    @Replaces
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

    @Override
    public Object[] toArray() {
        Object[] elements = new Object[size];
        System.arraycopy(array, firstIndex, elements, 0, size);
        return elements;
    }

    /** The constructor and {@code addAll} copy through this. Only {@code toArray} is safe beside other threads. */
    @Replaces
    static Object[] toObjectArray(Collection<?> elements) {
        Object[] all = elements.toArray();
        return all.getClass() == Object[].class ? all : Arrays.copyOfRange(all, 0, all.length, Object[].class);
    }

    /** In one pass, where removing through the iterator would shift the rest each time. */
    public boolean removeIf(Predicate<? super E> test) {
        Object[] kept = new Object[size];
        int count = 0;
        for (Iterator<E> elements = new ArrayListIterator<E>(this); elements.hasNext(); ) {
            E element = elements.next();
            if (!test.test(element)) {
                kept[count++] = element;
            }
        }
        if (kept.length != size) {
            throw new ConcurrentModificationException();
        }
        if (count == size) {
            return false;
        }
        System.arraycopy(kept, 0, array, firstIndex, size);
        size = count;
        modCount++;
        return true;
    }

    @Override
    @SuppressWarnings("unchecked")
    public Object clone() {
        ArrayListPatch<E> copy = (ArrayListPatch<E>) super.clone();
        copy.array = array.clone();
        return copy;
    }
}
