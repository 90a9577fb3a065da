package java.util;

/** The library's method fails on an empty view; the inherited one does not. */
abstract class TreeMap$DescendingSubMapPatch<V> {
    @Removed
    public native Collection<V> values();
}
