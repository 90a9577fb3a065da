package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.MapPatch;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * A hash map for several threads. A writer holds the map's own monitor, even while it computes a value. Readers take
 * only the table's, which is never held for long, and iterate over a copy.
 */
public class ConcurrentHashMap<K, V> extends AbstractMap<K, V> implements ConcurrentMap<K, V>, Serializable {
    private final Map<K, V> table = Collections.synchronizedMap(new HashMap<>());

    public ConcurrentHashMap() {}

    public ConcurrentHashMap(int capacity) {}

    public ConcurrentHashMap(Map<? extends K, ? extends V> other) {
        table.putAll(MapPatch.copyOf(other));
    }

    @Override
    public int size() {
        return table.size();
    }

    @Override
    public V get(Object key) {
        return table.get(Objects.requireNonNull(key));
    }

    public V getOrDefault(Object key, V otherwise) {
        V value = get(key);
        return value != null ? value : otherwise;
    }

    @Override
    public boolean containsKey(Object key) {
        return get(key) != null;
    }

    @Override
    public synchronized V put(K key, V value) {
        return table.put(Objects.requireNonNull(key), Objects.requireNonNull(value));
    }

    @Override
    public synchronized V remove(Object key) {
        return table.remove(Objects.requireNonNull(key));
    }

    @Override
    public synchronized void clear() {
        table.clear();
    }

    @Override
    public synchronized V putIfAbsent(K key, V value) {
        return containsKey(key) ? get(key) : put(key, value);
    }

    @Override
    public synchronized boolean remove(Object key, Object value) {
        return containsKey(key) && get(key).equals(value) && remove(key) != null;
    }

    @Override
    public synchronized V replace(K key, V value) {
        return containsKey(key) ? put(key, value) : null;
    }

    @Override
    public synchronized boolean replace(K key, V old, V value) {
        return old.equals(get(key)) && put(key, value) != null;
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        for (Map.Entry<K, V> entry : entrySet()) {
            action.accept(entry.getKey(), entry.getValue());
        }
    }

    @Override
    public KeySetView<K, V> keySet() {
        return new KeySetView<>(this, null);
    }

    public static <K> KeySetView<K, Boolean> newKeySet() {
        return new KeySetView<>(new ConcurrentHashMap<>(), true);
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return new AbstractSet<Map.Entry<K, V>>() {

            @Override
            public int size() {
                return table.size();
            }

            @Override
            public Iterator<Map.Entry<K, V>> iterator() {
                return new Snapshot<>(WritingEntry::new);
            }
        };
    }

    /** The keys. Where there is a value for new keys, they can be added too. */
    public static class KeySetView<K, V> extends AbstractSet<K> {
        private final ConcurrentHashMap<K, V> map;
        private final V forNewKeys;

        KeySetView(ConcurrentHashMap<K, V> map, V forNewKeys) {
            this.map = map;
            this.forNewKeys = forNewKeys;
        }

        @Override
        public boolean add(K key) {
            return forNewKeys == null ? super.add(key) : map.putIfAbsent(key, forNewKeys) == null;
        }

        @Override
        public boolean contains(Object key) {
            return map.containsKey(key);
        }

        @Override
        public boolean remove(Object key) {
            return map.remove(key) != null;
        }

        @Override
        public int size() {
            return map.size();
        }

        @Override
        public Iterator<K> iterator() {
            return map.new Snapshot<K>(Map.Entry::getKey);
        }
    }

    private final class WritingEntry extends AbstractMap.SimpleEntry<K, V> {
        WritingEntry(Map.Entry<K, V> entry) {
            super(entry);
        }

        @Override
        public V setValue(V value) {
            put(getKey(), value);
            return super.setValue(value);
        }
    }

    private final class Snapshot<T> implements Iterator<T> {
        private final Iterator<Map.Entry<K, V>> entries;
        private final Function<Map.Entry<K, V>, T> view;
        private K last;

        Snapshot(Function<Map.Entry<K, V>, T> view) {
            this.view = view;
            synchronized (table) {
                entries = new ArrayList<>(table.entrySet()).iterator();
            }
        }

        @Override
        public boolean hasNext() {
            return entries.hasNext();
        }

        @Override
        public T next() {
            Map.Entry<K, V> entry = entries.next();
            last = entry.getKey();
            synchronized (table) {
                return view.apply(entry);
            }
        }

        @Override
        public void remove() {
            entries.remove();
            ConcurrentHashMap.this.remove(last);
        }
    }
}
