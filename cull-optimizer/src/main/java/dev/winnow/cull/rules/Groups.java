package dev.winnow.cull.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Maps from a key to several values. */
final class Groups {
    private Groups() {}

    static <K, V> void add(Map<K, List<V>> groups, K key, V value) {
        groups.computeIfAbsent(key, absent -> new ArrayList<>(2)).add(value);
    }
}
