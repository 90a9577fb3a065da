package dev.winnow.cull.rules;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.MarkListener;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Reason;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns matches into marks, for one run. Conditions are tested on liveness, inside the marker's fixed point. */
final class RuleMarker implements MarkListener {
    private final RuleMatches matches;
    private final ClassGraph graph;
    private final Map<Rule, Reason> reasons = new IdentityHashMap<>();
    private final Map<Rule, Set<Captures>> fired = new IdentityHashMap<>();
    private final Map<Member, List<Condition>> conditionsAwaiting = new HashMap<>();
    private final Map<Condition, List<Member>> awaitedLines = new IdentityHashMap<>();
    private final Map<ClassInfo, List<Match>> membersAwaiting = new HashMap<>();

    /**
     * Files written for ProGuard count on a class literal, cast or type test to make its class usable, no-argument
     * constructor included. Where there is no unseen code to use it, the analysis knows better.
     */
    private final boolean trustsMentions;

    @SuppressWarnings("NullAway.Init") // Set by start, the first call.
    private Marker marker;

    RuleMarker(RuleMatches matches) {
        this.matches = matches;
        graph = matches.graph();
        trustsMentions = !graph.isClosedWorld() && matches.hasRoot(rule -> rule.exactness() == null);
    }

    @Override
    public void start(Marker started) {
        marker = started;
        Assumptions.apply(matches, marker);
        for (RuleMatches.Matched matched : matches.all()) {
            Rule rule = matched.rule();
            if (!rule.keeps()) {
                continue;
            }
            for (Match match : matched.matches()) {
                if (!rule.awaitsClass()) {
                    keep(match);
                } else if (rule.condition() != null && match.type().isOpaque()) {
                    classIsLive(match);
                }
            }
        }
    }

    @Override
    public void marked(Mark mark) {
        if (mark.kind() != Mark.Kind.KEPT) {
            return;
        }
        if (mark.item() instanceof ClassInfo type) {
            for (Match match : matches.awaiting(type)) {
                classIsLive(match);
            }
            for (Match match : membersAwaiting.getOrDefault(type, List.of())) {
                keep(match);
            }
        } else if (!conditionsAwaiting.isEmpty() && mark.item() instanceof Member member) {
            List<Condition> waiting = conditionsAwaiting.remove(member);
            for (Condition condition : waiting == null ? List.<Condition>of() : waiting) {
                check(condition);
            }
        }
    }

    /** Whether the item is live, as a condition sees it. What is not culled is. */
    private boolean isLive(Item item) {
        return item.owner().isOpaque() || marker.mark(item, Mark.Kind.KEPT) != null;
    }

    private void classIsLive(Match match) {
        if (match.rule().condition() == null) {
            keep(match);
        } else {
            for (Condition condition : matches.conditions(match)) {
                check(condition);
            }
        }
    }

    private void check(Condition condition) {
        List<Member> awaited = condition.awaited(this::isLive);
        if (awaited.isEmpty()) {
            fire(condition);
        } else if (awaitedLines.put(condition, awaited) != awaited) {
            for (Member member : awaited) {
                Groups.add(conditionsAwaiting, member, condition);
            }
        }
    }

    private void fire(Condition condition) {
        Rule rule = condition.rule();
        if (fired.computeIfAbsent(rule, key -> new HashSet<>()).add(condition.outcome())) {
            for (Match match : matches.consequences(condition)) {
                if (rule.kind() == Rule.Kind.KEEP_MEMBERS && !isLive(match.type())) {
                    Groups.add(membersAwaiting, match.type(), match);
                } else {
                    keep(match);
                }
            }
        }
    }

    private void keep(Match match) {
        Rule rule = match.rule();
        ClassInfo type = match.type();
        if (type.isOpaque()
                || rule.kind() == Rule.Kind.KEEP_MEMBERS && match.members().isEmpty()) {
            return;
        }
        Reason reason = reasons.computeIfAbsent(rule, key -> rule.excerpt().asReason());
        ExactKeep exactness = rule.exactness();
        if (exactness != null) {
            exactness.mark(marker, type, reason);
            match.members().forEach(member -> exactness.mark(marker, member, reason));
            return;
        }
        if (rule.kind() != Rule.Kind.KEEP_MEMBERS) {
            keepClass(type, reason);
        }
        boolean repeatsSuperclass = match.repeatsSuperclass();
        for (Member member : match.members()) {
            if (member.owner().isOpaque()) {
                continue;
            }
            // A kept instance member is of use only on an instance, so there are some, as in R8's compatibility mode.
            if (!member.isStatic() && type.isConcrete()) {
                marker.instantiate(type, reason);
            }
            if (!repeatsSuperclass || member.owner() == type || member.owner().isInterface()) {
                keepMember(type, member, reason);
                useDescriptor(rule, member, reason);
            }
        }
    }

    /** The code that uses a member which the user keeps may hand it objects that no scanned code makes. */
    private void useDescriptor(Rule rule, Member member, Reason reason) {
        boolean getsUnseenObjects = !graph.isClosedWorld() && !rule.has(Rule.SHIPPED);
        if (getsUnseenObjects || rule.has(Rule.INCLUDES_DESCRIPTOR_CLASSES)) {
            for (ClassInfo named : Match.descriptorClasses(member, graph)) {
                marker.keep(named, reason);
                if (getsUnseenObjects) {
                    marker.instantiate(named, reason);
                }
            }
        }
    }

    /** Code that winnow does not see may create the class or, on a JVM, extend it and inherit what it has. */
    private void keepClass(ClassInfo type, Reason reason) {
        marker.initialize(type, reason);
        if (type.isConcrete() || !graph.isClosedWorld()) {
            marker.instantiate(type, reason);
        }
        keepDefaultConstructor(type, reason);
    }

    private void keepDefaultConstructor(ClassInfo type, Reason reason) {
        MethodInfo constructor = type.method("<init>", "()V");
        if (constructor != null) {
            marker.enter(constructor, reason);
        }
    }

    private void keepMember(ClassInfo type, Member member, Reason reason) {
        if (member instanceof MethodInfo method
                && method.isNative()
                && graph.platform().isAheadOfTime()) {
            // In C, a live native method must have a definition.
            marker.keep(method, reason);
            return;
        }
        if (member instanceof MethodInfo method && method.isVirtual()) {
            marker.enter(method, reason);
            if (!graph.isClosedWorld()) {
                marker.expectOverride(method, reason);
            }
        }
        marker.use(type, member, reason);
    }

    @Override
    public void loadedClass(Mark user, int bytecodeOffset, ClassInfo type) {
        testedClass(user, bytecodeOffset, type);
    }

    @Override
    public void testedClass(Mark user, int bytecodeOffset, ClassInfo type) {
        if (trustsMentions) {
            Reason reason = new Reason.ImpliedBy(user, "may be created by unseen code, as it is named in");
            marker.instantiate(type, reason);
            keepDefaultConstructor(type, reason);
        }
    }

    /** {@code -adaptclassstrings} says that a class's strings may name classes. */
    @Override
    public void loadedString(Mark user, int bytecodeOffset, String text) {
        List<KeepRules.ClassFilter> filters = matches.rules().withClassStrings;
        for (int i = 0; i < filters.size(); i++) {
            ClassInfo named = graph.findInProgram(text.replace('.', '/'));
            if (named != null && filters.get(i).covers(user.item().owner().name())) {
                keepClass(named, filters.get(i).excerpt().asReason());
            }
        }
    }
}
