package dev.winnow.cull.rules;

import dev.winnow.cull.graph.Member;
import dev.winnow.cull.reach.Marker;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives the marker the constants of {@code -assumevalues} and {@code -assumenosideeffects}. */
final class Assumptions {
    private Assumptions() {}

    /** As in ProGuard, {@code -dontoptimize} turns them off, and a member that a rule keeps as it is stays so. */
    static void apply(RuleMatches matches, Marker marker) {
        if (!matches.rules().optimizes) {
            return;
        }
        Map<Member, Integer> assumed = new LinkedHashMap<>();
        for (RuleMatches.Matched matched : matches.all()) {
            if (matched.rule().kind() == Rule.Kind.ASSUME) {
                for (Match match : matched.matches()) {
                    collect(match, assumed);
                }
            }
        }
        for (RuleMatches.Matched matched : matches.all()) {
            Rule rule = matched.rule();
            if (!assumed.isEmpty()
                    && rule.isKeepOption()
                    && rule.condition() == null
                    && !rule.has(Rule.ALLOWS_OPTIMIZATION)) {
                for (Match match : matched.matches()) {
                    for (Member pinned : match.members()) {
                        assumed.remove(pinned);
                    }
                }
            }
        }
        for (Map.Entry<Member, Integer> assumption : assumed.entrySet()) {
            marker.assume(assumption.getKey(), assumption.getValue());
        }
    }

    private static void collect(Match match, Map<Member, Integer> assumed) {
        for (MemberSpec line : match.rule().spec().members()) {
            Integer value = line.assumedValue();
            if (value != null) {
                List<Member> members = new ArrayList<>();
                match.collect(line, members);
                for (Member member : members) {
                    assumed.put(member, value);
                }
            }
        }
    }
}
