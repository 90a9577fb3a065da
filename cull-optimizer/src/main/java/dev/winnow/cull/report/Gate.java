package dev.winnow.cull.report;

import dev.winnow.cull.explain.Need;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A cull beside its baseline: what changed, and whether that passes. */
public final class Gate {
    /** A package or keeper, and how much more it has than before. */
    record Increase(String name, Amounts amounts) {}

    final Summary before;
    final Summary after;

    /** Null unless both sides are whole reports. */
    final @Nullable ReportDiff items;

    /** What the user's own code needs comes first. A summary does not say which code that is. */
    final List<Report.Missing> newlyMissing = new ArrayList<>();

    final List<String> newlyGuessed = new ArrayList<>();

    public Gate(Baseline before, Baseline after) {
        this.before = before.summary();
        this.after = after.summary();
        items = before instanceof Report old && after instanceof Report now ? new ReportDiff(old, now) : null;
        findMissing(after);
        if (before instanceof Report old && old.missingMembers() == null) {
            excuseOldMembers(old);
        }
        findGuesses(after);
    }

    /** It is also news when the user's own code comes to need what was optional for a dependency. */
    private void findMissing(Baseline now) {
        if (now instanceof Report report) {
            newlyMissing.addAll(report.missing());
        } else {
            after.missing().forEach((name, need) -> newlyMissing.add(new Report.Missing(name, need, List.of())));
        }
        newlyMissing.removeIf(
                missing -> missing.need().compareTo(before.missing().getOrDefault(missing.name(), Need.SILENCED)) <= 0);
        newlyMissing.sort(Comparator.comparing(Report.Missing::need).reversed());
    }

    /**
     * A report that lists no missing members may have had some. One is surely new if the report has it as an item, or if
     * none of the code that needs it ran then.
     */
    private void excuseOldMembers(Report old) {
        if (newlyMissing.isEmpty()) {
            return;
        }
        Set<String> present = new HashSet<>();
        Set<String> live = new HashSet<>();
        for (Entry entry : old.entries()) {
            present.add(entry.name());
            if (entry.state() == Entry.State.KEPT) {
                live.add(entry.name());
            }
        }
        newlyMissing.removeIf(missing -> missing.isMember()
                && !present.contains(missing.name())
                && (missing.neededBy().isEmpty() || missing.neededBy().stream().anyMatch(live::contains)));
    }

    private void findGuesses(Baseline now) {
        Set<String> names = new HashSet<>();
        after.guessed().forEach((name, count) -> {
            if (count > before.guessed().getOrDefault(name, 0)) {
                names.add(name);
            }
        });
        if (now instanceof Report report) {
            for (Report.ReflectionSite site : report.unresolvedReflection()) {
                if (names.contains(Summary.siteName(site))) {
                    newlyGuessed.add(Summary.siteName(site) + " (" + site.location() + ")");
                }
            }
        } else {
            newlyGuessed.addAll(names.stream().sorted().toList());
        }
    }

    /** The largest first. */
    static List<Increase> increases(@Nullable Map<String, Amounts> from, @Nullable Map<String, Amounts> to) {
        List<Increase> increases = new ArrayList<>();
        if (from != null && to != null) {
            to.forEach((name, amounts) ->
                    increases.add(new Increase(name, amounts.above(from.getOrDefault(name, Amounts.NONE)))));
        }
        increases.removeIf(increase -> increase.amounts().total() == 0);
        increases.sort(Comparator.comparingLong(increase -> -increase.amounts().total()));
        return increases;
    }

    /** The kinds whose kept count grew by more than the tolerance. */
    public List<Kind> grewBeyond(Tolerance tolerance) {
        return Stream.of(Kind.values())
                .filter(kind -> !tolerance.allows(
                        before.counts(kind).kept(), after.counts(kind).kept()))
                .toList();
    }

    /** Whether the counts are the same, and so are the items and their states, as far as both sides tell. */
    boolean hasSameItems() {
        return Stream.of(Kind.values()).allMatch(kind -> before.counts(kind).equals(after.counts(kind)))
                && (items != null ? items.isEmpty() : before.packages().equals(after.packages()));
    }

    public boolean passes(Tolerance tolerance, boolean exact) {
        return newlyMissing.isEmpty()
                && (exact ? hasSameItems() : grewBeyond(tolerance).isEmpty());
    }
}
