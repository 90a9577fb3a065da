package dev.winnow.translate.link;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.abi.Mangler;
import dev.winnow.cull.abi.NativeUse;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Code;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.message.Suggestions;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;
import dev.winnow.symbols.Location;
import dev.winnow.translate.link.NativeText.MethodCall;
import dev.winnow.translate.world.Routine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds a native method that is called and has no definition, and a native call of a Java method that does not exist. */
final class MethodNameCheck {
    private final Analysis analysis;
    private final Map<String, Occurrence> definitions = new HashMap<>();
    private final Map<String, MethodCall> firstCalls = new LinkedHashMap<>();
    private final Set<String> javaSymbols = new HashSet<>();
    private final Map<String, ClassInfo> namedClasses = new HashMap<>();
    private final Map<String, Map<String, MethodInfo>> allMethodsByPrefix = new HashMap<>();
    private final CompiledGroups compiled;

    /** @param texts the runtime's too */
    MethodNameCheck(Analysis analysis, List<NativeText> texts) {
        this.analysis = analysis;
        compiled = new CompiledGroups(texts, Requirement.Verdict.PERHAPS);
        for (NativeText text : texts) {
            for (Occurrence definition : text.methodDefinitions) {
                if (compiled.contains(definition.group())) {
                    definitions.putIfAbsent(definition.name(), definition);
                }
            }
            for (MethodCall call : text.methodCalls) {
                if (compiled.contains(call.occurrence().group())) {
                    firstCalls.putIfAbsent(call.occurrence().name(), call);
                }
            }
        }
        for (NativeUse use : analysis.nativeUses()) {
            javaSymbols.add(use.symbol());
            if (use.kind() == NativeUse.Kind.CLASS) {
                namedClasses.putIfAbsent(use.symbol(), use.namedUnder());
            }
        }
    }

    /** Stops once there are too many, since each takes a search of the whole program. */
    void addWarnings(List<MethodInfo> calledNatives, List<String> warnings) {
        for (MethodInfo method : calledNatives) {
            String symbol = Mangler.method(method);
            if (warnings.size() <= NativeLinkCheck.MOST_WARNINGS
                    && !Routine.isRuntimeNative(method)
                    && !mayBeDefined(symbol)) {
                warnings.add(undefinedNative(method));
            }
        }
        for (Map.Entry<String, MethodCall> call : firstCalls.entrySet()) {
            String symbol = call.getKey();
            if (warnings.size() <= NativeLinkCheck.MOST_WARNINGS
                    && !javaSymbols.contains(symbol)
                    && !definitions.containsKey(symbol)) {
                checkCall(symbol, call.getValue(), warnings);
            }
        }
    }

    /** A name may also be defined where it cannot be seen to be: by pasting tokens, or in another language. */
    private boolean mayBeDefined(String symbol) {
        if (definitions.containsKey(symbol)
                || compiled.defines(symbol)
                || analysis.natives().isPasted(symbol)) {
            return true;
        }
        for (Location location : analysis.natives().locateAll(symbol)) {
            if (!NativeLinkCheck.isC(location.file())) {
                return true;
            }
        }
        return false;
    }

    private String undefinedNative(MethodInfo method) {
        String symbol = Mangler.method(method);
        String warning =
                callSite(method) + ": native method " + method + " is called, but no native source defines " + symbol;
        Set<String> unclaimed = new TreeSet<>(definitions.keySet());
        unclaimed.removeAll(javaSymbols);
        String closest = closest(symbol, unclaimed);
        Occurrence definition = definitions.get(closest);
        return definition == null ? warning : warning + "\n  closest: " + closest + ", at " + definition.place();
    }

    /** Class files give no line for a native method itself. */
    private String callSite(MethodInfo method) {
        Mark live = analysis.reachability().mark(method, Mark.Kind.LIVE);
        Reason reason = live == null ? null : live.reason();
        if (reason instanceof Reason.Dispatched dispatched) {
            reason = dispatched.call().reason();
        }
        if (reason instanceof Reason.UsedBy use && use.user().item() instanceof MethodInfo caller) {
            Code code = caller.attributes().code();
            int line = code == null ? 0 : code.line(use.bytecodeOffset());
            return sourceFile(caller.owner()) + (line == 0 ? "" : ":" + line);
        }
        return sourceFile(method.owner());
    }

    private static String sourceFile(ClassInfo type) {
        String source = type.sourceFile();
        return source != null ? source : type.name() + ".class";
    }

    /** A name with two underscores is meant for Java if it starts with a class's, or if it gets the thread's state. */
    private void checkCall(String symbol, MethodCall call, List<String> warnings) {
        String prefix = symbol.startsWith(Mangler.VIRTUAL) ? Mangler.VIRTUAL : "";
        Map<String, MethodInfo> candidates = new TreeMap<>();
        for (int end = symbol.indexOf('_', prefix.length()); end >= 0; end = symbol.indexOf('_', end + 1)) {
            ClassInfo named = namedClasses.get(symbol.substring(prefix.length(), end));
            if (named != null) {
                addMethods(named, named.supertypes(), prefix, candidates);
            }
        }
        if ((candidates.isEmpty() && !call.passesThreadState()) || mayBeDefined(symbol)) {
            return;
        }
        if (candidates.isEmpty()) {
            candidates = allMethodsByPrefix.computeIfAbsent(prefix, this::allMethods);
        }
        String warning = call.occurrence().place() + ": native code calls " + symbol + ", which matches no Java method";
        String closest = closest(symbol, candidates.keySet());
        warnings.add(
                closest == null ? warning : warning + "\n  closest: " + closest + ", for " + candidates.get(closest));
    }

    private Map<String, MethodInfo> allMethods(String prefix) {
        Map<String, MethodInfo> methods = new TreeMap<>();
        for (ClassInfo type : analysis.graph().inputClasses()) {
            addMethods(type, List.of(type), prefix, methods);
        }
        return methods;
    }

    private static void addMethods(
            ClassInfo namedUnder, List<ClassInfo> owners, String prefix, Map<String, MethodInfo> methods) {
        for (ClassInfo owner : owners) {
            for (MethodInfo method : owner.methods()) {
                if (owner == namedUnder || !(method.isPrivate() || method.isConstructor())) {
                    methods.putIfAbsent(prefix + Mangler.method(namedUnder, method), method);
                }
            }
        }
    }

    /** A wrong signature is the usual mistake and can be many edits away, so the same method name comes first. */
    private static @Nullable String closest(String symbol, Set<String> sortedCandidates) {
        String method = symbol.substring(0, symbol.indexOf("__") + 2);
        List<String> sameName = new ArrayList<>();
        for (String candidate : sortedCandidates) {
            if (candidate.startsWith(method)) {
                sameName.add(candidate);
            }
        }
        List<String> closest = Suggestions.closest(symbol, sameName.isEmpty() ? sortedCandidates : sameName);
        if (!closest.isEmpty()) {
            return closest.get(0);
        }
        return sameName.isEmpty() ? null : sameName.get(0);
    }
}
