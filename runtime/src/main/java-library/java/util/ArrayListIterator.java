package java.util;

/** Reads the array directly, where the inherited iterator makes three virtual calls and a handler for each element. */
final class ArrayListIterator<E> implements Iterator<E> {
    private final ArrayListPatch<E> list;
    private int expectedModCount;
    private int next;
    private int last = -1;

    ArrayListIterator(ArrayListPatch<E> list) {
        this.list = list;
        expectedModCount = list.modCount;
    }

    @Override
    public boolean hasNext() {
        return next != list.size;
    }

    @Override
    public E next() {
        if (list.modCount != expectedModCount || next >= list.size) {
            throw failure();
        }
        last = next++;
        return list.array[list.firstIndex + last];
    }

    private RuntimeException failure() {
        return list.modCount != expectedModCount ? new ConcurrentModificationException() : new NoSuchElementException();
    }

    @Override
    public void remove() {
        if (last < 0) {
            throw new IllegalStateException();
        }
        if (list.modCount != expectedModCount) {
            throw failure();
        }
        list.remove(last);
        next = last;
        last = -1;
        expectedModCount = list.modCount;
    }
}
