package java.util;

/** A link of a circular list. */
final class LinkedList$LinkPatch {
    @Existing
    Object data;

    @Existing
    LinkedList$LinkPatch previous;

    @Existing
    LinkedList$LinkPatch next;

    /** Clears its own links, or one stale pointer to it would keep alive all that passes through a queue after it. */
    Object unlink() {
        previous.next = next;
        next.previous = previous;
        previous = null;
        next = null;
        return data;
    }
}
