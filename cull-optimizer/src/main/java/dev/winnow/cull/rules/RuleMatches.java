package dev.winnow.cull.rules;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.reach.MarkListener;
import dev.winnow.cull.work.Parallel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The classes that each rule matches. Matching happens once; every run of the marker reads the result. */
public final class RuleMatches {
    /** A rule, and the classes that its condition matches or, without one, its specification. */
    record Matched(Rule rule, List<Match> matches) {}

    private record Hit(Matched matched, Match match) {}

    private final KeepRules rules;
    private final ClassGraph graph;
    private final ClassFinder finder;
    private final AnnotationIndex annotations = new AnnotationIndex();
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
        List<ClassInfo> classes = graph.inputClasses();
        List<List<Hit>> hits = new ArrayList<>(Collections.nCopies(classes.size(), List.of()));
        Parallel.forEach(classes.size(), i -> {
            ClassInfo type = classes.get(i);
            List<Matched> candidates = new ArrayList<>();
            generalIndex.collect(type, candidates);
            if (!ofAnnotated.isEmpty() && annotations.occurInOrAbove(type)) {
                annotatedIndex.collect(type, candidates);
            }
            hits.set(i, tryOn(type, candidates));
        });
        for (Matched matched : all) {
            for (ClassInfo type :
                    finder.libraryCandidates(matched.rule().leadingSpec().names())) {
                hits.add(tryOn(type, List.of(matched)));
            }
        }
        for (List<Hit> ofClass : hits) {
            for (int i = 0; i < ofClass.size(); i++) {
                add(ofClass.get(i).matched(), ofClass.get(i).match());
            }
        }
    }

    private List<Hit> tryOn(ClassInfo type, List<Matched> candidates) {
        List<Hit> hits = new ArrayList<>();
        for (int i = 0; i < candidates.size(); i++) {
            Rule rule = candidates.get(i).rule();
            Match match = Match.of(rule, rule.leadingSpec(), type, rule.captures(), annotations);
            if (match != null) {
                hits.add(new Hit(candidates.get(i), match));
            }
        }
        return hits;
    }

    private void add(Matched matched, Match match) {
        List<Match> matches = matched.matches();
        if (matches.isEmpty() || matches.get(matches.size() - 1).type() != match.type()) {
            matches.add(match);
            if (matched.rule().keeps() && matched.rule().awaitsClass()) {
                Groups.add(awaitingClass, match.type(), match);
            }
        }
    }

    /** A plug-in for one run of the marker. */
    public MarkListener newListener() {
        return new RuleMarker(this);
    }

    /** Whether one of the user's rules keeps something by itself. Rules in a jar say how it is used, not that it is. */
    public boolean hasRoot() {
        return hasRoot(rule -> true);
    }

    boolean hasRoot(Predicate<Rule> counts) {
        return all.stream()
                .filter(matched -> counts.test(matched.rule()))
                .filter(matched -> matched.rule().keeps()
                        && !matched.rule().awaitsClass()
                        && !matched.rule().has(Rule.SHIPPED))
                .anyMatch(matched -> matched.matches().stream()
                        .anyMatch(match -> !match.type().isOpaque()));
    }

    /** The options in jars that were ignored, and the user's rules that match nothing. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(rules.warnings);
        List<String> idle = IdleRules.find(this);
        if (!idle.isEmpty()) {
            warnings.add(String.join("\n  ", idle));
        }
        return warnings;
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
        for (ClassInfo type : finder.candidates(rule.spec(), condition.captures())) {
            Match match = Match.of(rule, rule.spec(), type, condition.captures(), annotations);
            if (match != null) {
                matches.add(match);
            }
        }
        return matches;
    }
}
