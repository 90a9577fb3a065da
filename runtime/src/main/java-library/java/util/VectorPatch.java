package java.util;

/** Copies a collection through {@code toArray}, which alone is safe while another thread changes that. */
abstract class VectorPatch<E> extends AbstractList<E> {
    @Existing
    protected int elementCount;

    @Existing
    protected Object[] elementData;

    public VectorPatch(Collection<? extends E> elements) {
        elementData = ArrayListPatch.toObjectArray(elements);
        elementCount = elementData.length;
    }

    @Existing
    public native void ensureCapacity(int capacity);

    @Override
    public synchronized boolean addAll(int index, Collection<? extends E> elements) {
        if (index < 0 || index > elementCount) {
            throw new ArrayIndexOutOfBoundsException(index);
        }
        Object[] all = elements.toArray();
        ensureCapacity(elementCount + all.length);
        System.arraycopy(elementData, index, elementData, index + all.length, elementCount - index);
        System.arraycopy(all, 0, elementData, index, all.length);
        elementCount += all.length;
        modCount++;
        return all.length > 0;
    }
}
