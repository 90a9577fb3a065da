package java.util;

/** Java 8's orders of entries. */
interface Map$EntryPatch {
    static <K extends Comparable<? super K>, V> Comparator<Map.Entry<K, V>> comparingByKey() {
        return ComparatorPatch.comparing(Map.Entry::getKey);
    }

    static <K, V> Comparator<Map.Entry<K, V>> comparingByKey(Comparator<? super K> order) {
        return ComparatorPatch.comparing(Map.Entry::getKey, order);
    }

    static <K, V extends Comparable<? super V>> Comparator<Map.Entry<K, V>> comparingByValue() {
        return ComparatorPatch.comparing(Map.Entry::getValue);
    }

    static <K, V> Comparator<Map.Entry<K, V>> comparingByValue(Comparator<? super V> order) {
        return ComparatorPatch.comparing(Map.Entry::getValue, order);
    }
}
