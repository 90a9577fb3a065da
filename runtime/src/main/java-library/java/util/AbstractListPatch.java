package java.util;

/** The library's method fails on an array that has room to spare. */
abstract class AbstractListPatch<E> implements Collection<E> {
    @Override
    public <T> T[] toArray(T[] array) {
        return AbstractCollectionPatch.copyInto(this, array);
    }
}
