package java.util;

/** The library's methods stray outside the range, so these ask the ascending view instead. */
abstract class TreeMap$DescendingSubMapPatch<K, V> {
    @Existing
    public native NavigableMap<K, V> descendingMap();

    @Removed
    public native Collection<V> values();

    public Map.Entry<K, V> lowerEntry(K key) {
        return descendingMap().higherEntry(key);
    }

    public Map.Entry<K, V> floorEntry(K key) {
        return descendingMap().ceilingEntry(key);
    }

    public Map.Entry<K, V> ceilingEntry(K key) {
        return descendingMap().floorEntry(key);
    }

    public Map.Entry<K, V> higherEntry(K key) {
        return descendingMap().lowerEntry(key);
    }
}
