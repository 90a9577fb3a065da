package java.util;

/** Removes as {@link LinkedListPatch} does. The library's removals by value come here too. */
final class LinkedList$LinkIteratorPatch {
    @Existing
    int pos;

    @Existing
    int expectedModCount;

    @Existing
    LinkedListPatch list;

    @Existing
    LinkedList$LinkPatch link;

    @Existing
    LinkedList$LinkPatch lastLink;

    public void remove() {
        if (expectedModCount != list.modCount) {
            throw new ConcurrentModificationException();
        }
        if (lastLink == null) {
            throw new IllegalStateException();
        }
        if (lastLink == link) {
            pos--;
        }
        link = lastLink.previous;
        list.removeLink(lastLink);
        lastLink = null;
        expectedModCount++;
    }
}
