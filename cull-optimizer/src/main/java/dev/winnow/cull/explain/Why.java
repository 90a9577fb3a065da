package dev.winnow.cull.explain;

import dev.winnow.cull.explain.Chains.Step;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.message.Wording;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reachability;
import dev.winnow.cull.reach.Reason;
import dev.winnow.symbols.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Says why an item is kept or removed. The work is done on first use and shared, so reuse one; not across threads. */
public final class Why {
    private static final int OTHER_MENTIONS_SHOWN = 3;
    /** Generated code instantiates a lambda in fewer steps than this. */
    private static final int LONGEST_GENERATED_RUN = 16;
    /** Beyond these a chain ends where it joins an earlier one, or the items along a deep one would fill gigabytes. */
    private static final int STEPS_ALWAYS_SHOWN = 100;

    private final Findings findings;
    private final Removals removals;
    private final Map<String, List<Location>> mentions = new HashMap<>();
    private @Nullable Chains chains;

    public Why(Findings findings) {
        this.findings = findings;
        this.removals = new Removals(findings.reachability());
    }

    /** A line that names the item, and for a kept one a line for each step to a root. Every line is ended. */
    public String explain(Item item) {
        return explain(item, new HashSet<>());
    }

    /** @param shown the marks in the chains so far, to which this adds */
    private String explain(Item item, Set<Mark> shown) {
        Reachability reachability = findings.reachability();
        List<String> lines = new ArrayList<>();
        if (item.owner().isOpaque()) {
            lines.add(item + " is in the library, which is not culled.");
        } else if (!reachability.isKept(item)) {
            lines.add(item + " is removed: " + removals.reason(item) + ".");
        } else {
            if (item instanceof MethodInfo method && method.hasBody() && !reachability.isLive(method)) {
                lines.add(item + " loses its body: " + removals.reason(item) + ".");
                lines.add("Its declaration is kept, because it");
            } else {
                lines.add(item + " is kept, because it");
            }
            Mark mark = Objects.requireNonNull(chains().markOf(item));
            List<Step> chain = chains().startOf(mark, STEPS_ALWAYS_SHOWN, shown::contains);
            addSteps(chain, lines);
            for (Step step : chain) {
                shown.add(step.mark());
            }
            if (!(chain.get(chain.size() - 1).reason() instanceof Reason.Root)) {
                lines.add("  and so on, as above");
            }
        }
        return Wording.lines(lines);
    }

    /** Explains the first so many items, with an empty line between them, and counts the rest. */
    public String explain(List<Item> items, int limit) {
        List<String> texts = new ArrayList<>();
        Set<Mark> shown = new HashSet<>();
        for (Item item : items.subList(0, Math.min(limit, items.size()))) {
            texts.add(explain(item, shown));
        }
        if (items.size() > limit) {
            texts.add("and " + Wording.number(items.size() - limit) + " more\n");
        }
        return String.join("\n", texts);
    }

    private Chains chains() {
        if (chains == null) {
            chains = new Chains(findings);
        }
        return chains;
    }

    private void addSteps(List<Step> chain, List<String> lines) {
        String lead = "  ";
        Step dispatch = null;
        for (int i = 0; i < chain.size(); i++) {
            Step step = chain.get(i);
            if (step.reason() instanceof Reason.Dispatched) {
                dispatch = step;
            } else if (step.counts()) {
                i = lastOfGeneratedRun(chain, i);
                lines.add(lead
                        + alias(dispatch, step)
                        + clause(step.mark(), chain.get(i).reason()));
                lead = "  which ";
                if (dispatch != null) {
                    lines.add("    on " + allocation(((Reason.Dispatched) dispatch.reason()).allocation()));
                    dispatch = null;
                }
            }
        }
    }

    /** A lambda's class is instantiated by several steps of generated code, for one expression in the source. */
    private static int lastOfGeneratedRun(List<Step> chain, int first) {
        int last = first;
        while (chain.get(first).mark().item() instanceof ClassInfo type
                && isGenerated(type)
                && last + 1 < chain.size()
                && chain.get(last + 1).mark().item().owner() == type) {
            last++;
        }
        return last;
    }

    /** A virtual call may name another method than the one that it runs. */
    private static String alias(@Nullable Step dispatch, Step call) {
        if (dispatch == null || dispatch.mark().item() == call.mark().item()) {
            return "";
        }
        String relation = dispatch.mark().kind() == Mark.Kind.LIVE ? "overrides " : "is needed to link ";
        return relation + name(call.mark().item()) + ", which ";
    }

    private String allocation(Mark instantiated) {
        List<Step> chain = chains().startOf(instantiated, LONGEST_GENERATED_RUN, next -> true);
        return (isGenerated(instantiated.item()) ? "a lambda" : "an instance of " + instantiated.item()) + ", which "
                + clause(instantiated, chain.get(lastOfGeneratedRun(chain, 0)).reason());
    }

    private String clause(Mark mark, Reason reason) {
        if (reason instanceof Reason.UsedBy use) {
            MethodInfo user = (MethodInfo) use.user().item();
            String place = isGenerated(user) ? "" : " (" + Places.ofInstruction(user, use.bytecodeOffset()) + ")";
            return verb(mark) + " by " + name(user) + place;
        } else if (reason instanceof Reason.ImpliedBy implied) {
            return implied.how() + " " + name(implied.cause().item());
        } else if (reason instanceof Reason.NamedInNative named) {
            return "is named in " + named.location() + " as " + named.symbol() + otherMentions(named);
        } else if (reason instanceof Reason.MatchedRule rule) {
            return "matches the rule at " + rule.file() + ":" + rule.line() + ": " + rule.text();
        } else if (reason instanceof Reason.NamedInResource resource) {
            return "is named in " + resource.location();
        } else if (reason instanceof Reason.NeededByRuntime need) {
            return "is needed by the runtime, for " + need.what();
        }
        Item item = mark.item();
        if (item instanceof MethodInfo method) {
            return method.isConstructor() ? "makes the main method's object" : "is the main method";
        }
        return "is the class of the main method";
    }

    private static String verb(Mark mark) {
        return switch (mark.kind()) {
            case LIVE, CALLED -> "is called";
            case INSTANTIATED -> "is instantiated";
            case INITIALIZED -> "is initialized";
            case KEPT -> "is used";
        };
    }

    /** Removing one mention of a symbol changes nothing while there are others. */
    private String otherMentions(Reason.NamedInNative named) {
        List<String> others = mentions.computeIfAbsent(named.symbol(), findings.natives()::locateAll).stream()
                .filter(location -> !location.file().equals(named.location().file()))
                .map(Location::toString)
                .collect(Collectors.toCollection(ArrayList::new));
        int more = others.size() - OTHER_MENTIONS_SHOWN;
        if (more > 0) {
            others.subList(OTHER_MENTIONS_SHOWN, others.size()).clear();
            others.add(Wording.count(more, "more file"));
        }
        return others.isEmpty() ? "" : " (also in " + Wording.list(others) + ")";
    }

    private static boolean isGenerated(Item item) {
        return item.owner().origin() == ClassInfo.Origin.SYNTHETIC;
    }

    /** Generated classes have names that mean nothing to a user. */
    private static String name(Item item) {
        if (!isGenerated(item)) {
            return item.toString();
        }
        if (item instanceof MethodInfo method && method.isVirtual()) {
            return "a lambda's " + method.name() + " method";
        }
        return item instanceof ClassInfo ? "a lambda" : "the code of an invokedynamic";
    }
}
