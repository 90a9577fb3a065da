package java.util;

/** Removes as {@link LinkedListPatch} does. */
class LinkedList$ReverseLinkIteratorPatch {
    @Existing
    private int expectedModCount;

    @Existing
    private LinkedListPatch list;

    @Existing
    private LinkedList$LinkPatch link;

    @Existing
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
