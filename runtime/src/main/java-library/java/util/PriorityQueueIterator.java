package java.util;

/** Walks a copy of the heap, because a removal may move an element that is still to come to an earlier place. */
final class PriorityQueueIterator<E> implements Iterator<E> {
    private final PriorityQueuePatch<E> queue;
    private final Object[] elements;
    private int next;
    private boolean removable;

    PriorityQueueIterator(PriorityQueuePatch<E> queue) {
        this.queue = queue;
        elements = queue.toArray();
    }

    @Override
    public boolean hasNext() {
        return next < elements.length;
    }

    @Override
    @SuppressWarnings("unchecked")
    public E next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        removable = true;
        return (E) elements[next++];
    }

    @Override
    public void remove() {
        if (!removable) {
            throw new IllegalStateException();
        }
        removable = false;
        queue.removeIdentical(elements[next - 1]);
    }
}
