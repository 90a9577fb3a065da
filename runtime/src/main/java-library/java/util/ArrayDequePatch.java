package java.util;

import java.io.Serializable;

/** The library's method overruns the end of a deque that is full. */
abstract class ArrayDequePatch<E> implements Serializable {
    @Existing
    private transient int front;

    @Existing
    private transient int rear;

    @Existing
    private transient E[] elements;

    @Existing
    private native int circularSmallerPos(int index);

    @Existing
    private native int circularBiggerPos(int index);

    @Existing
    private native void resetStatus(boolean added);

    /** Closes the gap with the elements before it, or with those after it. */
    @Replaces
    private void removeInternal(int index, boolean fromFront) {
        int end = fromFront ? front : circularSmallerPos(rear);
        for (int gap = index, next; gap != end; gap = next) {
            next = fromFront ? circularSmallerPos(gap) : circularBiggerPos(gap);
            elements[gap] = elements[next];
        }
        elements[end] = null;
        if (fromFront) {
            front = circularBiggerPos(end);
        } else {
            rear = end;
        }
        resetStatus(false);
    }
}
