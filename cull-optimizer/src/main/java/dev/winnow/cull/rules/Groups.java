package dev.winnow.cull.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Maps from a key to several values, without the lambda that {@code computeIfAbsent} would make a cold JVM link. */
final class Groups {
    private Groups() {}

    static <K, V> void add(Map<K, List<V>> groups, K key, V value) {
        List<V> group = groups.get(key);
        if (group == null) {
            group = new ArrayList<>(2);
            groups.put(key, group);
        }
        group.add(value);
    }
}
