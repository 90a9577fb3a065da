package dev.winnow.cull.rules;

import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.message.BadInputException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * One way in which a live class can satisfy an {@code -if}: it does once, for each member line, one of the members that
 * the line matched is live. Members count as different ways only if they differ in a wildcard that the rule repeats.
 */
record Condition(Rule rule, Captures captures, List<List<Member>> lines) {
    static final int MAX_WAYS = 100_000;

    /** All the ways for a class that the rule's condition matches. */
    static List<Condition> of(Match match, AnnotationIndex annotations) {
        Rule rule = match.rule();
        List<Condition> ways = List.of(new Condition(rule, match.captures(), List.of()));
        for (MemberSpec line : rule.leadingSpec().members()) {
            List<Condition> longer = new ArrayList<>();
            for (Condition way : ways) {
                way.extend(line, match, annotations, longer);
                if (longer.size() > MAX_WAYS) {
                    throw new BadInputException(rule.excerpt().place() + ": this -if matches " + match.type()
                            + " in more than " + MAX_WAYS + " ways; repeat fewer of its wildcards");
                }
            }
            ways = longer;
        }
        return ways;
    }

    private void extend(MemberSpec line, Match match, AnnotationIndex annotations, List<Condition> longer) {
        Map<Captures, List<Member>> groups = new LinkedHashMap<>();
        for (Member member : line.candidates(match.type(), annotations)) {
            Captures extended = captures.copy();
            if (line.matches(member, annotations, extended)) {
                Groups.add(groups, extended, member);
            }
        }
        for (Map.Entry<Captures, List<Member>> group : groups.entrySet()) {
            List<List<Member>> all = new ArrayList<>(lines);
            all.add(group.getValue());
            longer.add(new Condition(rule, group.getKey(), all));
        }
    }

    /** The same for two conditions of a rule under which its keep option matches the same. */
    Captures outcome() {
        return rule.has(Rule.REPEATS_WILDCARDS) ? captures : Captures.NONE;
    }

    /** The members of a line that has no live one; empty if the condition holds. */
    List<Member> awaited(Predicate<Item> isLive) {
        for (List<Member> line : lines) {
            if (line.stream().noneMatch(isLive)) {
                return line;
            }
        }
        return List.of();
    }
}
