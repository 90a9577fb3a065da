package java.util;

/** Removes as {@link LinkedListPatch} does. */
class LinkedList$ReverseLinkIteratorPatch {
    private int expectedModCount;
    private LinkedListPatch list;
    private LinkedList$LinkPatch link;
    private boolean canRemove;

    public void remove() {
        if (expectedModCount != list.modCount) {
            throw new ConcurrentModificationException();
        }
        if (!canRemove) {
            throw new IllegalStateException();
        }
        link = link.next;
        list.removeLink(link.previous);
        canRemove = false;
        expectedModCount++;
    }
}
