package dev.winnow.cull.explain;

import static java.util.stream.Collectors.joining;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.message.Wording;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reachability;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.objectweb.asm.Type;

/**
 * Checks a cull against the stacks of a real run of the unculled program. Frames that are not in the inputs, such as
 * the JDK's and those that it generates for lambdas and proxies, prove nothing and are passed over.
 */
public final class Audit {
    private static final int FRAMES_SHOWN = 30;

    /**
     * @param className an internal name
     * @param descriptor empty if unknown: then the frame may be any overload
     * @param line 0 if unknown
     */
    public record Frame(String className, String methodName, String descriptor, int line) {}

    /** The innermost frames of a stack, and how many it has in all. */
    private record Trace(List<Frame> shown, int depth) {}

    private final Reachability reachability;
    private final Set<MethodInfo> sampledAndKept = Collections.newSetFromMap(new IdentityHashMap<>());
    /** Overloads of which one ran and all would be removed, with the shortest stack that reached them. */
    private final Map<List<MethodInfo>, Trace> faults = new HashMap<>();
    /** Methods that would be removed, where the one that ran may as well be an overload that stays. */
    private final Set<String> undecided = new TreeSet<>();

    private final Map<Frame, List<MethodInfo>> lostByFrame = new HashMap<>();
    private final Set<String> strangers = new HashSet<>();

    public Audit(Reachability reachability) {
        this.reachability = reachability;
    }

    /** @param stack the innermost frame first */
    public void add(List<Frame> stack) {
        for (int i = stack.size() - 1; i >= 0; i--) {
            List<MethodInfo> lost = lostByFrame.computeIfAbsent(stack.get(i), this::check);
            if (lost.isEmpty()) {
                continue;
            }
            Trace known = faults.get(lost);
            if (known == null || stack.size() - i < known.depth()) {
                List<Frame> shown = stack.subList(i, Math.min(stack.size(), i + FRAMES_SHOWN));
                faults.put(lost, new Trace(List.copyOf(shown), stack.size() - i));
            }
        }
    }

    /** Notes what the frame shows, and returns the methods that it may be if none of them stays. */
    private List<MethodInfo> check(Frame frame) {
        List<MethodInfo> candidates = find(frame);
        candidates.stream().filter(reachability::isLive).findFirst().ifPresent(sampledAndKept::add);
        List<MethodInfo> removed = candidates.stream()
                .filter(method -> !reachability.isLive(method) && !(method.isNative() && reachability.isKept(method)))
                .toList();
        if (removed.size() == candidates.size()) {
            return removed;
        }
        removed.forEach(method -> undecided.add(method.toString()));
        return List.of();
    }

    public boolean hasFaults() {
        return !faults.isEmpty();
    }

    /** Signs that the recording is of another program, or another build of it. */
    public List<String> warnings() {
        return warnings(!sampledAndKept.isEmpty() || hasFaults(), strangers);
    }

    static List<String> warnings(boolean sawInputs, Set<String> strangers) {
        List<String> warnings = new ArrayList<>();
        if (!sawInputs) {
            warnings.add("the recording has no method of the inputs, so it shows nothing about the cull");
        }
        if (!strangers.isEmpty()) {
            warnings.add("the inputs' classes lack " + Wording.count(strangers.size(), "method") + " that ran, such as "
                    + Collections.min(strangers) + "; is the recording of another build?");
        }
        return warnings;
    }

    /** Each fault with its stack, the rules that mend them, and how much the samples covered. */
    public String text() {
        Map<String, List<MethodInfo>> sorted = new TreeMap<>();
        for (List<MethodInfo> overloads : faults.keySet()) {
            sorted.put(overloads + overloads.get(0).descriptor(), overloads);
        }
        List<String> lines = new ArrayList<>();
        Set<String> rules = new TreeSet<>();
        for (List<MethodInfo> overloads : sorted.values()) {
            lines.add(overloads.stream().map(MethodInfo::toString).distinct().collect(joining(" or "))
                    + " ran, and would be removed:");
            addStack(Objects.requireNonNull(faults.get(overloads)), lines);
            lines.add("");
            overloads.forEach(method -> rules.add(keepRule(method)));
        }
        if (!undecided.isEmpty()) {
            lines.add(
                    "The stacks do not tell overloads apart. These would be removed, and have the name of one that ran:");
            undecided.forEach(method -> lines.add("  " + method));
            lines.add("");
        }
        if (hasFaults()) {
            lines.add(Wording.count(faults.size(), "method") + " that ran would be removed. Add to a --rules file:");
            lines.add("");
            lines.addAll(rules);
            lines.add("");
        } else {
            lines.add("Every " + (undecided.isEmpty() ? "" : "other ") + "method that the recording saw run is kept.");
        }
        lines.add("The samples covered " + coverage(sampledAndKept.size(), reachability)
                + ". Sampling can prove a fault, but not that there is none.");
        return Wording.lines(lines);
    }

    private List<MethodInfo> find(Frame frame) {
        ClassInfo type = RecordedUses.input(reachability.graph(), frame.className());
        if (type == null) {
            return List.of();
        }
        List<MethodInfo> methods = type.methods().stream()
                .filter(method -> method.name().equals(frame.methodName())
                        && (frame.descriptor().isEmpty() || method.descriptor().equals(frame.descriptor())))
                .toList();
        if (methods.isEmpty()) {
            strangers.add(type + "." + frame.methodName());
        }
        return methods;
    }

    private void addStack(Trace trace, List<String> lines) {
        for (Frame frame : trace.shown()) {
            ClassInfo type = reachability.graph().findInProgram(frame.className());
            String place = type == null ? "" : " (" + Places.inSource(type, frame.line()) + ")";
            String owner = frame.className().isEmpty() ? "" : frame.className().replace('/', '.') + ".";
            lines.add("  at " + owner + frame.methodName() + place);
        }
        if (trace.depth() > FRAMES_SHOWN) {
            lines.add("  and " + Wording.count(trace.depth() - FRAMES_SHOWN, "more frame"));
        }
    }

    /** Where the cull missed the class or its instances, the samples will have missed some of its members too. */
    private String keepRule(MethodInfo method) {
        ClassInfo owner = method.owner();
        boolean classIsInUse = method.isStatic()
                ? reachability.isInitialized(owner)
                : !reachability.instantiatedSubtypes(owner).isEmpty();
        String member = "*";
        if (classIsInUse) {
            String returned = method.isConstructor()
                    ? ""
                    : Type.getReturnType(method.descriptor()).getClassName() + " ";
            member = returned + method.toString().substring(owner.name().length() + 1);
        }
        return "-keep class " + owner + " { " + member + "; }";
    }

    static String coverage(long covered, Reachability reachability) {
        int live = 0;
        for (Mark mark : reachability.marks()) {
            live += mark.kind() == Mark.Kind.LIVE && mark.item().isInput() ? 1 : 0;
        }
        return Wording.number(covered) + " of " + Wording.count(live, "live method") + " ("
                + Wording.percent(covered, live) + ")";
    }
}
