package java.util;

/** The library's methods hash keys on their own; these use the mixing of {@link HashMapPatch}. */
abstract class LinkedHashMapPatch<K, V> extends HashMap<K, V> {
    @Existing
    private boolean accessOrder;

    @Existing
    private transient LinkedHashMap.LinkedHashMapEntry<K, V> head;

    @Existing
    private transient LinkedHashMap.LinkedHashMapEntry<K, V> tail;

    /** Appends a new entry to the order, or in access order moves a known one to its end. */
    @Existing
    native void linkEntry(LinkedHashMap.LinkedHashMapEntry<K, V> entry);

    @Existing
    protected native boolean removeEldestEntry(Map.Entry<K, V> eldest);

    @Override
    public V get(Object key) {
        Entry<K, V> entry = touch(getEntry(key));
        return entry == null ? null : entry.value;
    }

    @Override
    public V put(K key, V value) {
        int before = elementCount;
        V previous = putImpl(key, value);
        if (elementCount > before && removeEldestEntry(head)) {
            remove(head.key);
        }
        return previous;
    }

    @Override
    public V remove(Object key) {
        LinkedHashMap.LinkedHashMapEntry<K, V> entry = (LinkedHashMap.LinkedHashMapEntry<K, V>) removeEntry(key);
        return entry == null ? null : unlink(entry);
    }

    /** Clears the entry's links, or one stale pointer to it would keep alive all that a cache evicts after it. */
    final V unlink(LinkedHashMap.LinkedHashMapEntry<K, V> entry) {
        if (entry.chainBackward == null) {
            head = entry.chainForward;
        } else {
            entry.chainBackward.chainForward = entry.chainForward;
        }
        if (entry.chainForward == null) {
            tail = entry.chainBackward;
        } else {
            entry.chainForward.chainBackward = entry.chainBackward;
        }
        entry.chainBackward = null;
        entry.chainForward = null;
        entry.next = null;
        return entry.value;
    }

    @Override
    public void putAll(Map<? extends K, ? extends V> map) {
        for (Map.Entry<? extends K, ? extends V> entry : map.entrySet()) {
            put(entry.getKey(), entry.getValue());
        }
    }

    @Override
    @Replaces
    V putImpl(K key, V value) {
        int hash = key == null ? 0 : computeHashCode(key);
        int index = hash & (elementData.length - 1);
        Entry<K, V> entry = touch(key == null ? findNullKeyEntry() : findNonNullKeyEntry(key, index, hash));
        if (entry == null) {
            if (elementCount == 0) {
                head = null;
                tail = null;
            }
            modCount++;
            entry = createHashedEntry(key, index, hash);
            if (++elementCount > threshold) {
                rehash();
            }
        }
        V previous = entry.value;
        entry.value = value;
        return previous;
    }

    private Entry<K, V> touch(Entry<K, V> entry) {
        if (accessOrder && entry != null && entry != tail) {
            linkEntry((LinkedHashMap.LinkedHashMapEntry<K, V>) entry);
            modCount++;
        }
        return entry;
    }
}
