package java.util;

import java.io.Serializable;

/** The library's own view compares its upper bound with {@code equals} rather than with the comparator. */
abstract class TreeMapPatch<K, V> implements Serializable {
    @Existing
    public native NavigableMap<K, V> subMap(K from, boolean includeFrom, K to, boolean includeTo);

    public SortedMap<K, V> subMap(K from, K to) {
        return subMap(from, true, to, false);
    }
}
