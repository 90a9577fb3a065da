package dev.winnow.cull.rules;

import dev.winnow.cull.graph.Member;
import dev.winnow.cull.rules.RuleMatches.Matched;
import java.util.ArrayList;
import java.util.List;

/** Finds the user's rules that match nothing, which is how a misspelled name shows. */
final class IdleRules {
    private static final int MAX_QUOTED_LENGTH = 120;

    private IdleRules() {}

    /** A line of a message for each. */
    static List<String> find(RuleMatches matches) {
        List<String> idle = new ArrayList<>();
        for (Matched matched : matches.all()) {
            if (matched.rule().has(Rule.SHIPPED)) {
                continue;
            }
            if (matchesAnything(matches, matched)) {
                addIdleLines(matched, idle);
            } else {
                idle.add(quote(matched.rule().excerpt(), "this rule"));
            }
        }
        return idle;
    }

    private static boolean matchesAnything(RuleMatches matches, Matched matched) {
        Rule rule = matched.rule();
        boolean classSuffices =
                rule.kind() == Rule.Kind.KEEP || rule.spec().members().isEmpty();
        for (Match match : matched.matches()) {
            if (rule.condition() != null
                    ? !matches.conditions(match).isEmpty()
                    : classSuffices || !match.members().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** A misspelled member of a class that the rule spells out. Lines for many classes are often meant for few. */
    private static void addIdleLines(Matched matched, List<String> idle) {
        Rule rule = matched.rule();
        if (rule.condition() != null || !rule.spec().names().isSpelledOut()) {
            return;
        }
        for (MemberSpec line : rule.spec().members()) {
            List<Member> found = new ArrayList<>();
            for (int i = 0; line.isNamed() && i < matched.matches().size(); i++) {
                matched.matches().get(i).collect(line, found);
            }
            if (line.isNamed() && found.isEmpty()) {
                idle.add(quote(line.excerpt(), "this member"));
            }
        }
    }

    private static String quote(Excerpt excerpt, String what) {
        String text = excerpt.text();
        String shown = text.length() > MAX_QUOTED_LENGTH ? text.substring(0, MAX_QUOTED_LENGTH) + "..." : text;
        return excerpt.place() + ": " + what + " matches nothing: " + shown;
    }
}
