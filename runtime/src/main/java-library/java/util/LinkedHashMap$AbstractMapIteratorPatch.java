package java.util;

/** Removes as {@link LinkedHashMapPatch} does. */
class LinkedHashMap$AbstractMapIteratorPatch<K, V> {
    @Existing
    int expectedModCount;

    @Existing
    LinkedHashMap.LinkedHashMapEntry<K, V> currentEntry;

    @Existing
    LinkedHashMapPatch<K, V> associatedMap;

    @Existing
    final native void checkConcurrentMod();

    public void remove() {
        if (currentEntry == null) {
            throw new IllegalStateException();
        }
        checkConcurrentMod();
        associatedMap.removeEntry(currentEntry);
        associatedMap.unlink(currentEntry);
        currentEntry = null;
        expectedModCount++;
    }
}
