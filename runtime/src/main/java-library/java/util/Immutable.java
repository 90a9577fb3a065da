package java.util;

/** The collections behind {@code of} and {@code copyOf}, which refuse nulls and duplicate keys. */
@SuppressWarnings("unchecked")
final class Immutable {
    private Immutable() {}

    static <E> List<E> list(Object[] elements) {
        List<E> list = new ArrayList<>(elements.length);
        for (Object element : elements) {
            list.add((E) Objects.requireNonNull(element));
        }
        return Collections.unmodifiableList(list);
    }

    static <E> Set<E> set(Object[] elements) {
        Set<E> set = new LinkedHashSet<>();
        for (Object element : elements) {
            if (!set.add((E) Objects.requireNonNull(element))) {
                throw new IllegalArgumentException("duplicate element: " + element);
            }
        }
        return Collections.unmodifiableSet(set);
    }

    static <K, V> Map<K, V> map(Object... keysAndValues) {
        Map<K, V> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            if (map.put((K) Objects.requireNonNull(keysAndValues[i]), (V) Objects.requireNonNull(keysAndValues[i + 1]))
                    != null) {
                throw new IllegalArgumentException("duplicate key: " + keysAndValues[i]);
            }
        }
        return Collections.unmodifiableMap(map);
    }

    static <K, V> Map<K, V> mapOfEntries(Object[] entries) {
        Object[] keysAndValues = new Object[2 * entries.length];
        for (int i = 0; i < entries.length; i++) {
            keysAndValues[2 * i] = ((Map.Entry<?, ?>) entries[i]).getKey();
            keysAndValues[2 * i + 1] = ((Map.Entry<?, ?>) entries[i]).getValue();
        }
        return map(keysAndValues);
    }
}
