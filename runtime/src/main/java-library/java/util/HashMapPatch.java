package java.util;

import java.io.Serializable;

/**
 * Lays the table out as Java SE does: the same mixing, capacities and order within a bucket. So a map iterates in the
 * order that its author saw on a JVM, unless a bucket is so full that a JVM makes a tree of it.
 */
@SuppressWarnings("deprecation") // The library marks members that Java SE does not.
abstract class HashMapPatch<K, V> extends AbstractMap<K, V> implements Cloneable, Serializable {
    @Existing
    transient HashMap.Entry<K, V>[] elementData;

    @Existing
    transient int elementCount;

    @Existing
    transient int modCount;

    @Existing
    int threshold;

    @Existing
    float loadFactor;

    @Existing
    HashMapPatch(int capacity, float loadFactor) {}

    public HashMapPatch(Map<? extends K, ? extends V> map) {
        this(map.isEmpty() ? 16 : (int) (map.size() / 0.75f + 1), 0.75f);
        putAllImpl(map);
    }

    @Existing
    native HashMap.Entry<K, V>[] newElementArray(int length);

    @Existing
    final native HashMap.Entry<K, V> findNullKeyEntry();

    @Existing
    private native void computeThreshold();

    @Existing
    native V putImpl(K key, V value);

    @Replaces
    private static int calculateCapacity(int wanted) {
        return wanted <= 1 ? 1 : 1 << Math.min(30, 32 - Integer.numberOfLeadingZeros(wanted - 1));
    }

    @Replaces
    static int computeHashCode(Object key) {
        int hash = key.hashCode();
        return hash ^ hash >>> 16;
    }

    @Replaces
    static boolean areEqualKeys(Object searched, Object stored) {
        return searched == stored || searched.equals(stored);
    }

    @Replaces
    final HashMap.Entry<K, V> findNonNullKeyEntry(Object key, int index, int hash) {
        HashMap.Entry<K, V> entry = elementData[index];
        while (entry != null && !(entry.origKeyHash == hash && areEqualKeys(key, entry.key))) {
            entry = entry.next;
        }
        return entry;
    }

    @Replaces
    HashMap.Entry<K, V> createHashedEntry(K key, int index, int hash) {
        HashMap.Entry<K, V> entry = new HashMap.Entry<K, V>(key, hash);
        HashMap.Entry<K, V> last = elementData[index];
        if (last == null) {
            elementData[index] = entry;
        } else {
            int length = 1;
            for (; last.next != null; length++) {
                last = last.next;
            }
            last.next = entry;
            if (length >= 8 && elementData.length < 64) {
                // A long bucket makes a small table grow at once.
                threshold = 0;
            }
        }
        return entry;
    }

    @Replaces
    private void putAllImpl(Map<? extends K, ? extends V> map) {
        for (Map.Entry<? extends K, ? extends V> entry : map.entrySet()) {
            putImpl(entry.getKey(), entry.getValue());
        }
    }

    /** Doubles the table. Each bucket splits in two, and both halves keep their order. */
    @Replaces
    void rehash() {
        HashMap.Entry<K, V>[] old = elementData;
        if (old.length == 1 << 30) {
            return;
        }
        HashMap.Entry<K, V>[] table = newElementArray(2 * old.length);
        for (int i = 0; i < old.length; i++) {
            HashMap.Entry<K, V> lastLow = null;
            HashMap.Entry<K, V> lastHigh = null;
            for (HashMap.Entry<K, V> entry = old[i], next; entry != null; entry = next) {
                next = entry.next;
                entry.next = null;
                boolean high = (entry.origKeyHash & old.length) != 0;
                HashMap.Entry<K, V> last = high ? lastHigh : lastLow;
                if (last == null) {
                    table[high ? i + old.length : i] = entry;
                } else {
                    last.next = entry;
                }
                lastLow = high ? lastLow : entry;
                lastHigh = high ? entry : lastHigh;
            }
        }
        elementData = table;
        computeThreshold();
    }

    @Override
    @SuppressWarnings("unchecked")
    public Object clone() {
        HashMapPatch<K, V> copy = (HashMapPatch<K, V>) super.clone();
        copy.elementData = newElementArray(calculateCapacity((int) (elementCount / loadFactor + 1)));
        copy.elementCount = 0;
        copy.keySet = null;
        copy.valuesCollection = null;
        copy.computeThreshold();
        copy.putAllImpl(this);
        return copy;
    }

    /** Java SE puts a computed entry first in its bucket, and grows the table before that rather than after. */
    static <K, V> void putComputed(Map<K, V> map, K key, V value) {
        if (map.getClass() == HashMap.class && key != null) {
            ((HashMapPatch<K, V>) map).putFirst(key, value);
        } else {
            map.put(key, value);
        }
    }

    private void putFirst(K key, V value) {
        if (elementCount > threshold) {
            rehash();
        }
        int hash = computeHashCode(key);
        int index = hash & (elementData.length - 1);
        HashMap.Entry<K, V> entry = findNonNullKeyEntry(key, index, hash);
        if (entry == null) {
            entry = new HashMap.Entry<K, V>(key, hash);
            entry.next = elementData[index];
            elementData[index] = entry;
            elementCount++;
            modCount++;
        }
        entry.value = value;
    }
}
