package dev.winnow.link;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.abi.Mangler;
import dev.winnow.cull.abi.NativeUse;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Code;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.FileFailures;
import dev.winnow.cull.message.Suggestions;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.work.Parallel;
import dev.winnow.link.NativeText.Mention;
import dev.winnow.link.NativeText.Role;
import dev.winnow.symbols.Location;
import dev.winnow.translate.Translation;
import dev.winnow.translate.c.Symbols;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Finds what the linker would complain of: a native method that is called and has no definition, and a native call to a
 * Java method that does not exist. They are warnings, since an archive or a pod may define the function.
 */
public final class NativeLinkCheck {
    /** Each takes a search of the whole program, and so many have a common cause, such as a missing folder. */
    private static final int MOST_WARNINGS = 50;

    private final Analysis analysis;
    private final Map<Path, NativeText> texts = new LinkedHashMap<>();
    private final Map<String, Location> definitions = new HashMap<>();
    private final Map<String, Call> calls = new LinkedHashMap<>();
    private final Set<String> javaSymbols = new HashSet<>();
    private final List<String> pastedByRuntime = new ArrayList<>();
    private final Map<String, ClassInfo> namedClasses = new HashMap<>();
    private final Map<String, Map<String, MethodInfo>> allMethodsByPrefix = new HashMap<>();
    private final CompiledBranches compiled;

    /** The first call of a name. */
    private record Call(Location location, boolean passesThreadState) {}

    private NativeLinkCheck(Analysis analysis, Translation translation) {
        this.analysis = analysis;
        readTexts(translation);
        compiled = new CompiledBranches(texts.values());
        for (Map.Entry<Path, NativeText> text : texts.entrySet()) {
            for (Mention mention : text.getValue().mentions) {
                if (mention.role != Role.DECLARATION && compiled.contains(mention.branch)) {
                    record(mention, new Location(text.getKey(), mention.line));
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

    public static List<String> warnings(Analysis analysis, Translation translation) {
        NativeLinkCheck check = new NativeLinkCheck(analysis, translation);
        List<String> warnings = new ArrayList<>();
        for (MethodInfo method : translation.calledNatives()) {
            String symbol = Mangler.method(method);
            if (warnings.size() <= MOST_WARNINGS
                    && !check.isDefinedByRuntime(Symbols.RUNTIME_PREFIX + symbol)
                    && !check.mayBeDefined(symbol)) {
                warnings.add(check.undefinedNative(method));
            }
        }
        for (Map.Entry<String, Call> call : check.calls.entrySet()) {
            String symbol = call.getKey();
            if (warnings.size() <= MOST_WARNINGS
                    && !check.javaSymbols.contains(symbol)
                    && !check.definitions.containsKey(symbol)) {
                check.checkCall(symbol, call.getValue(), warnings);
            }
        }
        if (warnings.size() > MOST_WARNINGS) {
            warnings.set(MOST_WARNINGS, "there are more such names than these " + MOST_WARNINGS);
        }
        return warnings;
    }

    private void readTexts(Translation translation) {
        List<Path> files = analysis.natives().allFiles();
        NativeText[] read = new NativeText[files.size()];
        Parallel.forEach(read.length, i -> read[i] = read(files.get(i)));
        for (int i = 0; i < read.length; i++) {
            texts.put(files.get(i), read[i]);
        }
        for (String name : new TreeSet<>(translation.runtimeFiles())) {
            NativeText text = NativeText.read(translation.files().getOrDefault(name, new byte[0]));
            texts.put(Path.of(name), text);
            pastedByRuntime.addAll(text.pastedStarts);
        }
    }

    private static NativeText read(Path file) {
        try {
            return NativeText.read(isC(file) ? Files.readAllBytes(file) : new byte[0]);
        } catch (IOException e) {
            throw FileFailures.cannotRead(file, e);
        }
    }

    private static boolean isC(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return !name.endsWith(".swift") && !name.endsWith(".s");
    }

    private void record(Mention mention, Location location) {
        if (mention.role == Role.DEFINITION) {
            definitions.putIfAbsent(mention.name, location);
        } else {
            calls.putIfAbsent(mention.name, new Call(location, mention.passesThreadState));
        }
    }

    private boolean isDefinedByRuntime(String symbol) {
        for (String start : pastedByRuntime) {
            if (start.startsWith(Symbols.RUNTIME_PREFIX + "java_") && symbol.startsWith(start)) {
                return true;
            }
        }
        return definitions.containsKey(symbol);
    }

    /** A name may also be defined where it cannot be seen to be: by pasting tokens, or in another language. */
    private boolean mayBeDefined(String symbol) {
        if (definitions.containsKey(symbol) || compiled.defines(symbol)) {
            return true;
        }
        boolean pasted = analysis.natives().hasIdentifier(symbol);
        for (Location location : analysis.natives().locateAll(symbol)) {
            if (!isC(location.file())) {
                return true;
            }
            pasted &= !spells(location.file(), symbol);
        }
        return pasted;
    }

    private static boolean spells(Path file, String symbol) {
        try {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8).contains(symbol);
        } catch (IOException e) {
            throw FileFailures.cannotRead(file, e);
        }
    }

    private String undefinedNative(MethodInfo method) {
        String symbol = Mangler.method(method);
        String warning =
                callSite(method) + ": native method " + method + " is called, but no native source defines " + symbol;
        Set<String> unclaimed = new TreeSet<>(definitions.keySet());
        unclaimed.removeAll(javaSymbols);
        String closest = closest(symbol, unclaimed);
        Location location = definitions.get(closest);
        return location == null ? warning : warning + "\n  closest: " + closest + ", at " + show(location);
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
    private void checkCall(String symbol, Call call, List<String> warnings) {
        String prefix = symbol.startsWith(Mangler.VIRTUAL) ? Mangler.VIRTUAL : "";
        Map<String, MethodInfo> candidates = new TreeMap<>();
        for (int end = symbol.indexOf('_', prefix.length()); end >= 0; end = symbol.indexOf('_', end + 1)) {
            ClassInfo named = namedClasses.get(symbol.substring(prefix.length(), end));
            if (named != null) {
                addMethods(named, named.supertypes(), prefix, candidates);
            }
        }
        boolean isAccessor = symbol.startsWith("get_") || symbol.startsWith("set_");
        if (isAccessor || (candidates.isEmpty() && !call.passesThreadState) || mayBeDefined(symbol)) {
            return;
        }
        if (candidates.isEmpty()) {
            candidates = allMethodsByPrefix.computeIfAbsent(prefix, this::allMethods);
        }
        String warning = show(call.location) + ": native code calls " + symbol + ", which matches no Java method";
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

    /** The build deletes the folder that the file is in, so only its name is of use. */
    private static String show(Location location) {
        return EntryNames.fileName(location.file()) + ":" + location.line();
    }
}
