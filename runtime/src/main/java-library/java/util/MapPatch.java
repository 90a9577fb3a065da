package java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The default and static methods of Java 8 to 10. */
public interface MapPatch<K, V> extends Map<K, V> {
    default V getOrDefault(Object key, V otherwise) {
        return Guard.over(this, () -> {
            V value = get(key);
            return value != null || containsKey(key) ? value : otherwise;
        });
    }

    default void forEach(BiConsumer<? super K, ? super V> action) {
        Guard.over(this, () -> {
            for (Map.Entry<K, V> entry : entrySet()) {
                action.accept(entry.getKey(), entry.getValue());
            }
        });
    }

    default void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Guard.over(this, () -> {
            for (Map.Entry<K, V> entry : entrySet()) {
                entry.setValue(function.apply(entry.getKey(), entry.getValue()));
            }
        });
    }

    default V putIfAbsent(K key, V value) {
        return Guard.over(this, () -> {
            V old = get(key);
            return old != null ? old : put(key, value);
        });
    }

    default boolean remove(Object key, Object value) {
        return Guard.over(this, () -> {
            boolean matches = Objects.equals(get(key), value) && containsKey(key);
            if (matches) {
                remove(key);
            }
            return matches;
        });
    }

    default boolean replace(K key, V old, V value) {
        return Guard.over(this, () -> {
            boolean matches = Objects.equals(get(key), old) && containsKey(key);
            if (matches) {
                put(key, value);
            }
            return matches;
        });
    }

    default V replace(K key, V value) {
        return Guard.over(this, () -> containsKey(key) ? put(key, value) : null);
    }

    default V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        return Guard.over(this, () -> {
            V value = get(key);
            if (value == null && (value = function.apply(key)) != null) {
                HashMapPatch.putComputed(this, key, value);
            }
            return value;
        });
    }

    default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return Guard.over(this, () -> get(key) == null ? null : compute(key, function));
    }

    default V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return Guard.over(this, () -> {
            V value = function.apply(key, get(key));
            if (value == null) {
                remove(key);
            } else {
                HashMapPatch.putComputed(this, key, value);
            }
            return value;
        });
    }

    default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        Objects.requireNonNull(value);
        return compute(key, (same, old) -> old == null ? value : function.apply(old, value));
    }

    static <K, V> Map.Entry<K, V> entry(K key, V value) {
        return new AbstractMap.SimpleImmutableEntry<>(Objects.requireNonNull(key), Objects.requireNonNull(value));
    }

    static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> map) {
        return Immutable.mapOfEntries(map.entrySet().toArray());
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    static <K, V> Map<K, V> ofEntries(Map.Entry<? extends K, ? extends V>... entries) {
        return Immutable.mapOfEntries(entries);
    }

    static <K, V> Map<K, V> of() {
        return Immutable.map();
    }

    static <K, V> Map<K, V> of(K k1, V v1) {
        return Immutable.map(k1, v1);
    }

    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2) {
        return Immutable.map(k1, v1, k2, v2);
    }

    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3) {
        return Immutable.map(k1, v1, k2, v2, k3, v3);
    }

    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4) {
        return Immutable.map(k1, v1, k2, v2, k3, v3, k4, v4);
    }

    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5) {
        return Immutable.map(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5);
    }

    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6) {
        return Immutable.map(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6);
    }

    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6, K k7, V v7) {
        return Immutable.map(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7);
    }

    static <K, V> Map<K, V> of(
            K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6, K k7, V v7, K k8, V v8) {
        return Immutable.map(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8);
    }

    static <K, V> Map<K, V> of(
            K k1,
            V v1,
            K k2,
            V v2,
            K k3,
            V v3,
            K k4,
            V v4,
            K k5,
            V v5,
            K k6,
            V v6,
            K k7,
            V v7,
            K k8,
            V v8,
            K k9,
            V v9) {
        return Immutable.map(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9);
    }

    static <K, V> Map<K, V> of(
            K k1,
            V v1,
            K k2,
            V v2,
            K k3,
            V v3,
            K k4,
            V v4,
            K k5,
            V v5,
            K k6,
            V v6,
            K k7,
            V v7,
            K k8,
            V v8,
            K k9,
            V v9,
            K k10,
            V v10) {
        return Immutable.map(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9, k10, v10);
    }
}
