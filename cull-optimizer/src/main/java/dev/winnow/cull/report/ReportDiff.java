package dev.winnow.cull.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Which items changed between two reports, and what caused the growth. */
public final class ReportDiff {
    private static final String UNKNOWN_CAUSE = "an unknown cause";

    /**
     * Newly kept items with one cause: a root, or else the method where their chains join code that already ran
     * before. That is where the change was made.
     */
    public record Growth(String cause, List<Entry> entries) {
        public Growth {
            entries = List.copyOf(entries);
        }
    }

    private final Map<String, Entry> oldEntries;
    private final Map<String, Entry> newEntries;
    private final Map<String, String> causes = new HashMap<>();

    private final List<Growth> newlyKept = new ArrayList<>();
    private final List<Entry> newlyRemoved = new ArrayList<>();
    private final List<Entry> keptButGone = new ArrayList<>();
    private final List<Entry> otherChanges = new ArrayList<>();

    public ReportDiff(Report before, Report after) {
        this.oldEntries = byName(before);
        this.newEntries = byName(after);

        Map<String, List<Entry>> byCause = new TreeMap<>();
        for (Entry entry : after.entries()) {
            Entry old = oldEntries.get(entry.name());
            boolean wasKept = old != null && old.isKept();
            if (entry.isKept() && !wasKept) {
                byCause.computeIfAbsent(cause(entry), cause -> new ArrayList<>())
                        .add(entry);
            } else if (wasKept && !entry.isKept()) {
                newlyRemoved.add(entry);
            } else if (old == null || old.state() != entry.state()) {
                otherChanges.add(entry);
            }
        }
        for (Entry old : before.entries()) {
            if (!newEntries.containsKey(old.name())) {
                (old.isKept() ? keptButGone : otherChanges).add(old);
            }
        }
        byCause.forEach((cause, entries) -> newlyKept.add(new Growth(cause, entries)));
        // The largest first, and otherwise by cause.
        newlyKept.sort(Comparator.comparingInt(growth -> -growth.entries().size()));
    }

    public List<Growth> newlyKept() {
        return List.copyOf(newlyKept);
    }

    /** Items that were kept, and are now removed by the cull. */
    public List<Entry> newlyRemoved() {
        return List.copyOf(newlyRemoved);
    }

    /** Items that were kept, and that the inputs no longer have. */
    public List<Entry> keptButGone() {
        return List.copyOf(keptButGone);
    }

    /** Dead items that came or went, and kept methods that gained or lost their body. */
    public List<Entry> otherChanges() {
        return List.copyOf(otherChanges);
    }

    /** Whether the reports have the same items in the same states. Reasons may differ. */
    public boolean isEmpty() {
        return newlyKept.isEmpty() && newlyRemoved.isEmpty() && keptButGone.isEmpty() && otherChanges.isEmpty();
    }

    private static Map<String, Entry> byName(Report report) {
        Map<String, Entry> entries = new HashMap<>(2 * report.entries().size());
        for (Entry entry : report.entries()) {
            entries.put(entry.name(), entry);
        }
        return entries;
    }

    /** Follows keepers while they are newly live. Each is visited once in all, so a ring in a damaged file ends too. */
    private String cause(Entry entry) {
        List<String> path = new ArrayList<>();
        String keeper = keeper(entry);
        String cause = causes.get(keeper);
        while (cause == null) {
            Entry next = newEntries.get(keeper);
            Entry old = oldEntries.get(keeper);
            if (next == null || (old != null && old.state() == Entry.State.KEPT)) {
                cause = keeper;
            } else {
                path.add(keeper);
                causes.put(keeper, UNKNOWN_CAUSE);
                keeper = keeper(next);
                cause = causes.get(keeper);
            }
        }
        for (String visited : path) {
            causes.put(visited, cause);
        }
        return cause;
    }

    /** An override needs a call and an instance. If the instance is new it is the cause, and otherwise the call is. */
    private String keeper(Entry entry) {
        String allocator = allocator(newEntries, entry.on());
        if (allocator != null && allocator(oldEntries, entry.on()) == null) {
            return allocator;
        }
        String by = entry.by();
        return by == null ? UNKNOWN_CAUSE : by;
    }

    private static @Nullable String allocator(Map<String, Entry> entries, @Nullable String className) {
        Entry type = entries.get(className);
        return type == null ? null : type.instantiatedBy();
    }
}
