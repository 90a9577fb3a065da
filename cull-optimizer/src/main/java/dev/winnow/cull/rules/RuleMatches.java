package dev.winnow.cull.rules;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.reach.MarkListener;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The classes that each rule matches. Matching happens once; every run of the marker reads the result. */
public final class RuleMatches {
    /** A rule, and the classes that its condition matches or, without one, its specification. */
    record Matched(Rule rule, List<Match> matches) {}

    private static final int MAX_QUOTED_LENGTH = 120;

    private final KeepRules rules;
    private final ClassGraph graph;
    private final ClassFinder finder;
    private final Annotations annotations = new Annotations();
    private final List<Matched> all = new ArrayList<>();

    /** The matches that count only once their class is kept: of {@code -keepclassmembers}, and of conditions. */
    private final Map<ClassInfo, List<Match>> awaitingClass = new HashMap<>();

    public RuleMatches(KeepRules rules, ClassGraph graph) {
        this.rules = rules;
        this.graph = graph;
        finder = new ClassFinder(graph);
        List<Matched> general = new ArrayList<>();
        List<Matched> ofAnnotated = new ArrayList<>();
        for (Rule rule : rules.rules) {
            Matched matched = new Matched(rule, new ArrayList<>(1));
            all.add(matched);
            (rule.needsAnnotation() ? ofAnnotated : general).add(matched);
        }
        RuleIndex generalIndex = new RuleIndex(general);
        RuleIndex annotatedIndex = new RuleIndex(ofAnnotated);
        List<Matched> candidates = new ArrayList<>();
        for (ClassInfo type : graph.inputClasses()) {
            candidates.clear();
            generalIndex.collect(type, candidates);
            if (!ofAnnotated.isEmpty() && annotations.occurInOrAbove(type)) {
                annotatedIndex.collect(type, candidates);
            }
            for (int i = 0; i < candidates.size(); i++) {
                tryOn(type, candidates.get(i));
            }
        }
        for (Matched matched : all) {
            for (ClassInfo type :
                    finder.libraryCandidates(matched.rule().leadingSpec().names())) {
                tryOn(type, matched);
            }
        }
    }

    private void tryOn(ClassInfo type, Matched matched) {
        Rule rule = matched.rule();
        List<Match> matches = matched.matches();
        Match match = Match.of(rule, rule.leadingSpec(), type, rule.captures(), annotations);
        if (match == null
                || !matches.isEmpty() && matches.get(matches.size() - 1).type() == type) {
            return;
        }
        matches.add(match);
        if (rule.keeps() && rule.awaitsClass()) {
            Groups.add(awaitingClass, type, match);
        }
    }

    /** A plug-in for one run of the marker. */
    public MarkListener newListener() {
        return new RuleMarker(this);
    }

    /** Whether one of the user's rules keeps something by itself. Rules in a jar say how it is used, not that it is. */
    public boolean hasRoot() {
        for (Matched matched : all) {
            Rule rule = matched.rule();
            if (rule.keeps() && !rule.awaitsClass() && !rule.has(Rule.SHIPPED)) {
                for (Match match : matched.matches()) {
                    if (!match.type().isOpaque()) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** The options in jars that were ignored, and the user's rules that match nothing. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(rules.warnings);
        List<String> idle = new ArrayList<>();
        for (Matched matched : all) {
            if (matched.rule().has(Rule.SHIPPED)) {
                continue;
            }
            if (matchesAnything(matched)) {
                addIdleLines(matched, idle);
            } else {
                idle.add(quote(matched.rule().excerpt(), "this rule"));
            }
        }
        if (!idle.isEmpty()) {
            warnings.add(String.join("\n  ", idle));
        }
        return warnings;
    }

    private boolean matchesAnything(Matched matched) {
        Rule rule = matched.rule();
        boolean classSuffices =
                rule.kind() == Rule.Kind.KEEP || rule.spec().members().isEmpty();
        for (Match match : matched.matches()) {
            if (rule.condition() != null
                    ? !conditions(match).isEmpty()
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

    KeepRules rules() {
        return rules;
    }

    ClassGraph graph() {
        return graph;
    }

    /** In the order of the rules. */
    List<Matched> all() {
        return all;
    }

    List<Match> awaiting(ClassInfo type) {
        return awaitingClass.getOrDefault(type, List.of());
    }

    List<Condition> conditions(Match ofCondition) {
        return Condition.of(ofCondition, annotations);
    }

    /** What the guarded keep option matches, once the condition holds. */
    List<Match> consequences(Condition condition) {
        Rule rule = condition.rule();
        List<Match> matches = new ArrayList<>(1);
        for (ClassInfo type : finder.candidates(rule.spec().names(), condition.captures())) {
            Match match = Match.of(rule, rule.spec(), type, condition.captures(), annotations);
            if (match != null) {
                matches.add(match);
            }
        }
        return matches;
    }
}
