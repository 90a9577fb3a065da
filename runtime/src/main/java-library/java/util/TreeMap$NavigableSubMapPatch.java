package java.util;

/** The methods of a sorted map's views that fail at the edges of the range. */
abstract class TreeMap$NavigableSubMapPatch<K, V> extends AbstractMap<K, V> {
    @Existing
    private native TreeMap.Entry<K, V> findLowerEntryImpl(K key);

    @Existing
    private native TreeMap.Entry<K, V> findFloorEntryImpl(K key);

    @Existing
    private native TreeMap.Entry<K, V> findCeilingEntryImpl(K key);

    @Existing
    private native TreeMap.Entry<K, V> findHigherEntryImpl(K key);

    @Existing
    private native TreeMap.Entry<K, V> findStartNode();

    @Existing
    private native TreeMap.Entry<K, V> findEndNode();

    @Existing
    final native boolean checkUpperBound(K key);

    @Existing
    final native boolean checkLowerBound(K key);

    @Replaces
    private TreeMap.Entry<K, V> findLowerEntry(K key) {
        return inRangeAtOrBelow(findLowerEntryImpl(key));
    }

    @Replaces
    private TreeMap.Entry<K, V> findFloorEntry(K key) {
        return inRangeAtOrBelow(findFloorEntryImpl(key));
    }

    @Replaces
    private TreeMap.Entry<K, V> findCeilingEntry(K key) {
        return inRangeAtOrAbove(findCeilingEntryImpl(key));
    }

    @Replaces
    private TreeMap.Entry<K, V> findHigherEntry(K key) {
        return inRangeAtOrAbove(findHigherEntryImpl(key));
    }

    private TreeMap.Entry<K, V> inRangeAtOrBelow(TreeMap.Entry<K, V> entry) {
        return inRange(entry == null || checkUpperBound(entry.getKey()) ? entry : findEndNode());
    }

    private TreeMap.Entry<K, V> inRangeAtOrAbove(TreeMap.Entry<K, V> entry) {
        return inRange(entry == null || checkLowerBound(entry.getKey()) ? entry : findStartNode());
    }

    private TreeMap.Entry<K, V> inRange(TreeMap.Entry<K, V> entry) {
        return entry != null && checkLowerBound(entry.getKey()) && checkUpperBound(entry.getKey()) ? entry : null;
    }

    @Override
    public Collection<V> values() {
        return super.values();
    }
}
