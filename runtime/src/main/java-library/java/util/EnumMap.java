package java.util;

/** A map in the order of its keys' enum. */
public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> {
    private final Map<K, V> entries = new TreeMap<>();

    public EnumMap(Class<K> type) {
        Objects.requireNonNull(type);
    }

    public EnumMap(EnumMap<K, ? extends V> other) {
        entries.putAll(other);
    }

    public EnumMap(Map<K, ? extends V> other) {
        entries.putAll(other);
    }

    private boolean couldHold(Object key) {
        return key instanceof Enum
                && !entries.isEmpty()
                && ((Enum<?>) key).getDeclaringClass()
                        == entries.keySet().iterator().next().getDeclaringClass();
    }

    @Override
    public V put(K key, V value) {
        return entries.put(Objects.requireNonNull(key), value);
    }

    @Override
    public V get(Object key) {
        return couldHold(key) ? entries.get(key) : null;
    }

    @Override
    public boolean containsKey(Object key) {
        return couldHold(key) && entries.containsKey(key);
    }

    @Override
    public V remove(Object key) {
        return couldHold(key) ? entries.remove(key) : null;
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return entries.entrySet();
    }
}
