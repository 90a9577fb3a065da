package dev.winnow.translate.program;

import dev.winnow.translate.c.Symbol;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.VirtualTargets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The dispatch tables. Each method that is called through a table gets the lowest slot that is free in all its
 * receivers, so a call of an interface method costs what any other does.
 */
final class Slots {
    private final Map<String, Selector> selectors = new HashMap<>();
    private final Map<JavaType, DispatchTable> tables = new HashMap<>();

    /** A resolved method, and what each of its receivers selects: null where that is a linkage error. */
    static final class Selector {
        final VirtualTargets call;
        final String name;
        final Map<JavaType, @Nullable Routine> selected = new HashMap<>();
        int slot;

        Selector(VirtualTargets call, String name) {
            this.call = call;
            this.name = name;
        }
    }

    private static final class DispatchTable {
        final BitSet taken = new BitSet();
        final List<@Nullable Selector> entries = new ArrayList<>();
    }

    /** Gives the call's receivers an entry for it, and returns the methods in the new entries. */
    List<Routine> add(VirtualTargets call, Symbol slot) {
        Selector selector = selectors.computeIfAbsent(slot.name(), name -> new Selector(call, name));
        List<Routine> added = new ArrayList<>();
        for (JavaType receiver : call.receiver().instances()) {
            if (!selector.selected.containsKey(receiver)) {
                Routine routine = call.select(receiver);
                selector.selected.put(receiver, routine);
                if (routine != null) {
                    added.add(routine);
                }
            }
        }
        return added;
    }

    /** Places every selector, and returns them. */
    List<Selector> assign() {
        List<Selector> ordered = new ArrayList<>(selectors.values());
        // The most widely used come first, which leaves the fewest gaps.
        ordered.sort((first, second) -> first.selected.size() != second.selected.size()
                ? second.selected.size() - first.selected.size()
                : first.name.compareTo(second.name));
        BitSet taken = new BitSet();
        for (Selector selector : ordered) {
            taken.clear();
            for (JavaType receiver : selector.selected.keySet()) {
                taken.or(tableOf(receiver).taken);
            }
            selector.slot = taken.nextClearBit(0);
            for (JavaType receiver : selector.selected.keySet()) {
                DispatchTable table = tableOf(receiver);
                table.taken.set(selector.slot);
                while (table.entries.size() <= selector.slot) {
                    table.entries.add(null);
                }
                table.entries.set(selector.slot, selector);
            }
        }
        return ordered;
    }

    /** A class's entries by slot, with null in the gaps. */
    List<@Nullable Selector> entries(JavaType type) {
        DispatchTable table = tables.get(type);
        return table == null ? List.of() : table.entries;
    }

    private DispatchTable tableOf(JavaType type) {
        return tables.computeIfAbsent(type, key -> new DispatchTable());
    }
}
