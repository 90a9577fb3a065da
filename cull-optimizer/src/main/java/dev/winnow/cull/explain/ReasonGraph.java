package dev.winnow.cull.explain;

import dev.winnow.cull.abi.Mangler;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reachability;
import dev.winnow.cull.reach.Reason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Every reason of every mark, as {@link Implications}. The facts are the distinct roots, and then the marks. */
final class ReasonGraph {
    final Implications implications = new Implications();

    private final List<Mark> marks;
    private final List<Reason.Root> roots = new ArrayList<>();
    private final Map<String, Integer> rootFacts = new HashMap<>();
    private final List<Reason> reasonsByRule = new ArrayList<>();

    ReasonGraph(Reachability withAllReasons) {
        marks = withAllReasons.marks();
        for (Mark mark : marks) {
            addRoots(mark.reasons());
        }
        for (Mark mark : marks) {
            implications.addFact();
            addRules(mark.reasons());
        }
    }

    /** Equal for the reasons that are one root to a user. A virtual call's symbol holds the plain one, so both are. */
    static String key(Reason.Root root) {
        if (root instanceof Reason.NamedInNative named) {
            String symbol = named.symbol();
            return "n" + (symbol.startsWith(Mangler.VIRTUAL) ? symbol.substring(Mangler.VIRTUAL.length()) : symbol);
        } else if (root instanceof Reason.MatchedRule rule) {
            return "k" + rule.file() + ":" + rule.line() + ":" + rule.text();
        } else if (root instanceof Reason.NeededByRuntime need) {
            return "u" + need.what();
        } else if (root instanceof Reason.NamedInResource resource) {
            return "r" + resource.location();
        }
        return "m";
    }

    private void addRoots(List<Reason> reasons) {
        for (int i = 0; i < reasons.size(); i++) {
            if (reasons.get(i) instanceof Reason.Root root && rootFacts.putIfAbsent(key(root), roots.size()) == null) {
                roots.add(root);
                implications.addFact();
            }
        }
    }

    private void addRules(List<Reason> reasons) {
        for (int i = 0; i < reasons.size(); i++) {
            Reason reason = reasons.get(i);
            reasonsByRule.add(reason);
            if (reason instanceof Reason.UsedBy use) {
                implications.addRule(fact(use.user()), Implications.NONE);
            } else if (reason instanceof Reason.ImpliedBy implied) {
                implications.addRule(fact(implied.cause()), Implications.NONE);
            } else if (reason instanceof Reason.Dispatched dispatched) {
                implications.addRule(fact(dispatched.call()), fact(dispatched.allocation()));
            } else {
                implications.addRule(fact((Reason.Root) reason), Implications.NONE);
            }
        }
    }

    /** One reason for each root. A root's index is its fact. */
    List<Reason.Root> roots() {
        return roots;
    }

    List<Mark> marks() {
        return marks;
    }

    int fact(Mark mark) {
        return roots.size() + mark.id();
    }

    int fact(Reason.Root root) {
        return rootFacts.getOrDefault(key(root), Implications.NONE);
    }

    /** The mark of a fact that is no root. */
    Mark mark(int fact) {
        return marks.get(fact - roots.size());
    }

    Reason reason(int rule) {
        return reasonsByRule.get(rule);
    }
}
