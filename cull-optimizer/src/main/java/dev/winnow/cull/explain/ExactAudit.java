package dev.winnow.cull.explain;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.message.Wording;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.MarkListener;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Reachability;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.record.EventReader;
import dev.winnow.cull.rules.ExactKeep;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Checks a cull against all that the recorder saw, and finds rules under which those runs lose nothing.
 *
 * <p>It marks again, and whenever the marker runs dry it adds the first thing that the runs used and that is still
 * lacking. A caller runs before its callees, so the rules name the ways in and leave the rest to the analysis.
 */
public final class ExactAudit {
    private record Need(ExactKeep keep, Item item) {
        boolean isMet(Marker marker) {
            boolean runs = keep == ExactKeep.EXACTLY && item instanceof MethodInfo method && method.hasBody();
            return marker.mark(item, runs ? Mark.Kind.LIVE : Mark.Kind.KEPT) != null;
        }
    }

    private final Reachability reachability;
    private final RecordedUses uses;
    private final List<String> rules = new ArrayList<>();

    /**
     * @param folder where the recorder wrote
     * @throws dev.winnow.cull.message.BadInputException if it holds no recording, or a damaged one
     */
    public ExactAudit(Findings findings, Path folder) {
        reachability = findings.reachability();
        uses = new RecordedUses(reachability.graph(), EventReader.filesIn(folder));
        List<Need> needs = new ArrayList<>();
        uses.read.forEach(type -> type.members().forEach(member -> needs.add(new Need(ExactKeep.EXACTLY, member))));
        uses.ran.forEach(method -> needs.add(new Need(ExactKeep.EXACTLY, method)));
        uses.read.forEach(type -> needs.add(new Need(ExactKeep.DECLARATIONS, type)));
        uses.found.forEach(item -> needs.add(new Need(ExactKeep.DECLARATIONS, item)));
        Set<Need> added = new LinkedHashSet<>();
        // A root that is there from the start can undo a proof about reflection, so the last round only checks.
        for (int before = -1; before < added.size(); ) {
            before = added.size();
            findings.againWith(new Mender(needs.iterator(), added));
        }
        for (ExactKeep keep : ExactKeep.values()) {
            Map<ClassInfo, List<Member>> members = new TreeMap<>(Comparator.comparing(ClassInfo::name));
            for (Need need : added) {
                if (need.keep == keep) {
                    List<Member> ofClass = members.computeIfAbsent(need.item.owner(), type -> new ArrayList<>());
                    if (need.item instanceof Member member) {
                        ofClass.add(member);
                    }
                }
            }
            members.forEach((type, ofClass) -> rules.add(keep.rule(type, ofClass)));
        }
    }

    /** One on each line. There are none if the cull keeps all that the runs used. */
    public List<String> rules() {
        return List.copyOf(rules);
    }

    /** Signs that the runs are of another program, or another build of it. */
    public List<String> warnings() {
        return Audit.warnings(!uses.ran.isEmpty(), uses.strangers);
    }

    /** What the cull would lose, and how much of the program the runs covered. */
    public String summary() {
        long lostMethods =
                uses.ran.stream().filter(method -> !reachability.isLive(method)).count();
        long lostItems = uses.found.stream()
                .filter(item -> !reachability.isKept(item) && !uses.ran.contains(item))
                .count();
        String verdict = rules.isEmpty()
                ? "All that the runs used is kept."
                : "The cull would remove " + Wording.count(lostMethods, "method") + " that ran, and "
                        + Wording.number(lostItems) + " more of the classes and members that the runs looked for.";
        return verdict + "\nThe runs covered " + Audit.coverage(uses.ran.size() - lostMethods, reachability) + ".";
    }

    private static final class Mender implements MarkListener {
        private static final Reason REASON = new Reason.NeededByRuntime("a recorded run");

        private final Iterator<Need> needs;
        private final Set<Need> added;

        @SuppressWarnings("NullAway.Init") // Set by start, the first call.
        private Marker marker;

        Mender(Iterator<Need> needs, Set<Need> added) {
            this.needs = needs;
            this.added = added;
        }

        @Override
        public void start(Marker started) {
            marker = started;
            added.forEach(need -> need.keep.mark(marker, need.item, REASON));
        }

        @Override
        public void drained() {
            while (needs.hasNext()) {
                Need need = needs.next();
                if (!need.isMet(marker) && added.add(need)) {
                    need.keep.mark(marker, need.item, REASON);
                    return;
                }
            }
        }
    }
}
