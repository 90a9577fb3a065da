package java.util;

import java.io.Serializable;

/** Removals leave no pointer from the removed link into the list. */
abstract class LinkedListPatch extends AbstractSequentialList<Object> implements Serializable {
    @Existing
    transient int size;

    @Existing
    transient LinkedList$LinkPatch voidLink;

    @Override
    public boolean addAll(Collection<?> elements) {
        return addAll(size, elements);
    }

    /** Only {@code toArray} is safe while another thread changes the source. */
    @Override
    public boolean addAll(int index, Collection<?> elements) {
        ListIterator<Object> place = listIterator(index);
        Object[] all = elements.toArray();
        for (Object element : all) {
            place.add(element);
        }
        return all.length > 0;
    }

    @Override
    public Object remove(int index) {
        if (index < 0 || index >= size) {
            throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
        }
        LinkedList$LinkPatch link = voidLink;
        if (index < size / 2) {
            for (int i = 0; i <= index; i++) {
                link = link.next;
            }
        } else {
            for (int i = size; i > index; i--) {
                link = link.previous;
            }
        }
        return removeLink(link);
    }

    @Replaces
    private Object removeFirstImpl() {
        return removeLink(voidLink.next);
    }

    @Replaces
    private Object removeLastImpl() {
        return removeLink(voidLink.previous);
    }

    final Object removeLink(LinkedList$LinkPatch link) {
        if (link == voidLink) {
            throw new NoSuchElementException();
        }
        size--;
        modCount++;
        return link.unlink();
    }
}
