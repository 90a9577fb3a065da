package dev.winnow.cull.explain;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.message.Wording;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reachability;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * Checks a cull against the stacks of a real run of the unculled program. Frames that are not in the inputs, such as
 * the JDK's and those that it generates for lambdas and proxies, prove nothing and are passed over.
 */
public final class Audit {
    private static final int FRAMES_SHOWN = 30;

    /**
     * @param className an internal name
     * @param line 0 if unknown
     */
    public record Frame(String className, String methodName, String descriptor, int line) {}

    /** The innermost frames of a stack, and how many it has in all. */
    private record Trace(List<Frame> shown, int depth) {}

    private final Reachability reachability;
    private final Set<MethodInfo> sampledAndKept = Collections.newSetFromMap(new IdentityHashMap<>());
    /** The methods that ran and would be removed, each with the shortest stack that reached it. */
    private final Map<MethodInfo, Trace> faults = new IdentityHashMap<>();

    private final Set<String> strangers = new HashSet<>();

    public Audit(Reachability reachability) {
        this.reachability = reachability;
    }

    /** @param stack the innermost frame first */
    public void add(List<Frame> stack) {
        for (int i = stack.size() - 1; i >= 0; i--) {
            MethodInfo method = find(stack.get(i));
            if (method == null) {
                continue;
            }
            Trace known = faults.get(method);
            if (reachability.isLive(method)) {
                sampledAndKept.add(method);
            } else if (!(method.isNative() && reachability.isKept(method))
                    && (known == null || stack.size() - i < known.depth())) {
                List<Frame> shown = stack.subList(i, Math.min(stack.size(), i + FRAMES_SHOWN));
                faults.put(method, new Trace(List.copyOf(shown), stack.size() - i));
            }
        }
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
        Map<String, MethodInfo> sorted = new TreeMap<>();
        for (MethodInfo method : faults.keySet()) {
            sorted.put(method + method.descriptor(), method);
        }
        List<String> lines = new ArrayList<>();
        Set<String> rules = new TreeSet<>();
        for (MethodInfo method : sorted.values()) {
            lines.add(method + " ran, and would be removed:");
            addStack(Objects.requireNonNull(faults.get(method)), lines);
            lines.add("");
            rules.add(keepRule(method));
        }
        if (hasFaults()) {
            lines.add(Wording.count(faults.size(), "method") + " that ran would be removed. Add to a --rules file:");
            lines.add("");
            lines.addAll(rules);
            lines.add("");
        } else {
            lines.add("Every method that the recording saw run is kept.");
        }
        lines.add("The samples covered " + coverage(sampledAndKept.size(), reachability)
                + ". Sampling can prove a fault, but not that there is none.");
        return Wording.lines(lines);
    }

    private @Nullable MethodInfo find(Frame frame) {
        ClassInfo type = RecordedUses.input(reachability.graph(), frame.className());
        if (type == null) {
            return null;
        }
        MethodInfo method = type.method(frame.methodName(), frame.descriptor());
        if (method == null) {
            strangers.add(type + "." + frame.methodName());
        }
        return method;
    }

    private void addStack(Trace trace, List<String> lines) {
        for (Frame frame : trace.shown()) {
            ClassInfo type = reachability.graph().findInProgram(frame.className());
            String place = type == null ? "" : " (" + Places.inSource(type, frame.line()) + ")";
            lines.add("  at " + frame.className().replace('/', '.') + "." + frame.methodName() + place);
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
