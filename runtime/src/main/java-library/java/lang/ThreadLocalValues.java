package java.lang;

import java.lang.ref.WeakReference;

/** One thread's values, in an open-addressed table that is at most half full. Dead keys go when it is rebuilt. */
final class ThreadLocalValues {
    static final class Entry extends WeakReference {
        Object value;

        Entry(Object key) {
            super(key);
        }
    }

    private Entry[] entries = new Entry[8];
    private int used;

    Entry find(Object key) {
        return entries[slotOf(key)];
    }

    void put(Object key, Object value) {
        Entry entry = find(key);
        if (entry == null) {
            if (2 * used >= entries.length) {
                rebuild();
            }
            entry = new Entry(key);
            entries[slotOf(key)] = entry;
            used++;
        }
        entry.value = value;
    }

    private int slotOf(Object key) {
        int mask = entries.length - 1;
        int slot = System.identityHashCode(key) & mask;
        while (entries[slot] != null && entries[slot].get() != key) {
            slot = slot + 1 & mask;
        }
        return slot;
    }

    private void rebuild() {
        Entry[] old = entries;
        int length = 8;
        int alive = 0;
        for (Entry entry : old) {
            if (entry != null && entry.get() != null && 4 * ++alive > length) {
                length *= 2;
            }
        }
        entries = new Entry[length];
        used = 0;
        for (Entry entry : old) {
            Object key = entry == null ? null : entry.get();
            if (key != null) {
                entries[slotOf(key)] = entry;
                used++;
            }
        }
    }
}
