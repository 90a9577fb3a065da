package java.lang;

import java.lang.ref.WeakReference;

/** The interned strings that are not literals. It holds them weakly, as HotSpot does. */
final class InternTable {
    private static final InternTable INSTANCE = new InternTable();

    /** Open addressing, at most half full. The slots of collected strings stay taken until the next rebuild. */
    private WeakReference[] slots = new WeakReference[64];

    private int taken;

    static String intern(String text) {
        return INSTANCE.findOrAdd(text);
    }

    private synchronized String findOrAdd(String text) {
        int slot = firstSlot(text);
        for (; slots[slot] != null; slot = (slot + 1) & (slots.length - 1)) {
            String known = (String) slots[slot].get();
            if (text.equals(known)) {
                return known;
            }
        }
        slots[slot] = new WeakReference<>(text);
        if (++taken > slots.length / 2) {
            rebuild();
        }
        return text;
    }

    private int firstSlot(String text) {
        int mixed = text.hashCode() * 0x9e3779b9;
        return (mixed ^ mixed >>> 16) & (slots.length - 1);
    }

    private void rebuild() {
        WeakReference[] old = slots;
        int alive = 0;
        for (WeakReference reference : old) {
            alive += reference != null && reference.get() != null ? 1 : 0;
        }
        slots = new WeakReference[alive > old.length / 4 ? 2 * old.length : old.length];
        taken = 0;
        for (WeakReference reference : old) {
            String text = reference == null ? null : (String) reference.get();
            if (text != null) {
                int slot = firstSlot(text);
                while (slots[slot] != null) {
                    slot = (slot + 1) & (slots.length - 1);
                }
                slots[slot] = reference;
                taken++;
            }
        }
    }
}
