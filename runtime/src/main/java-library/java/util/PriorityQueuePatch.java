package java.util;

import java.io.Serializable;

/** Removing from the middle breaks the library's heap: the element that fills the gap may have to rise. */
abstract class PriorityQueuePatch<E> implements Serializable {
    @Existing
    private int size;

    @Existing
    private transient E[] elements;

    @Existing
    private native void siftUp(int index);

    @Existing
    private native void siftDown(int index);

    @Existing
    public native Object[] toArray();

    @Replaces
    private void removeAt(int index) {
        E moved = elements[--size];
        elements[size] = null;
        if (index < size) {
            elements[index] = moved;
            siftDown(index);
            if (index > 0 && elements[index] == moved) {
                siftUp(index);
            }
        }
    }

    void removeIdentical(Object element) {
        for (int i = 0; i < size; i++) {
            if (elements[i] == element) {
                removeAt(i);
                return;
            }
        }
    }

    public Iterator<E> iterator() {
        return new PriorityQueueIterator<E>(this);
    }

    @Existing
    PriorityQueuePatch(int capacity, Comparator<? super E> order) {}

    public PriorityQueuePatch(Comparator<? super E> order) {
        this(11, order);
    }
}
