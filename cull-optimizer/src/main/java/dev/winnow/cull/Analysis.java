package dev.winnow.cull;

import dev.winnow.cull.abi.NativeUse;
import dev.winnow.cull.abi.NativeUses;
import dev.winnow.cull.explain.Findings;
import dev.winnow.cull.explain.MissingCode;
import dev.winnow.cull.explain.OwnCode;
import dev.winnow.cull.explain.Places;
import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.input.Inputs;
import dev.winnow.cull.input.ManifestClassPath;
import dev.winnow.cull.lower.Lowering;
import dev.winnow.cull.message.BadInputException;
import dev.winnow.cull.reach.DeadMentions;
import dev.winnow.cull.reach.MarkListener;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Reachability;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.Reflection;
import dev.winnow.cull.reflect.UnresolvedSite;
import dev.winnow.cull.roots.EverythingRoot;
import dev.winnow.cull.roots.LateRoots;
import dev.winnow.cull.roots.LauncherRoots;
import dev.winnow.cull.roots.LibraryRoots;
import dev.winnow.cull.roots.MainRoot;
import dev.winnow.cull.roots.MisplacedClasses;
import dev.winnow.cull.roots.ModuleLookups;
import dev.winnow.cull.roots.NamedCharsets;
import dev.winnow.cull.roots.NamedLocales;
import dev.winnow.cull.roots.NativeRoots;
import dev.winnow.cull.roots.OfferedMembers;
import dev.winnow.cull.roots.PlatformLookups;
import dev.winnow.cull.roots.RuntimeRoots;
import dev.winnow.cull.roots.WebContainerRoots;
import dev.winnow.cull.rules.JarFlow;
import dev.winnow.cull.rules.KeepRules;
import dev.winnow.cull.rules.RuleMatches;
import dev.winnow.cull.work.Background;
import dev.winnow.symbols.NativeIndex;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A program, read and marked. Every output is made from this, so no two can disagree. Immutable. */
public final class Analysis implements Findings {
    private final Program program;
    private final KeepRules rules;
    private final JarFlow jarFlow;
    private final @Nullable RuleMatches ruleMatches;
    private final List<String> ruleWarnings;
    private final Inputs inputs;
    private final List<Path> libraries;
    private final ClassGraph graph;
    private final Lowering lowering;
    private final NativeIndex natives;
    private final ForeignUses foreignUses;
    private final @Nullable MainRoot main;
    private final @Nullable String absentMainClass;
    private final List<MarkListener> hostRoots;
    private final Reachability reachability;
    private final boolean hasAllReasons;
    private final List<UnresolvedSite> unresolvedReflection;

    private Analysis(Program program, @Nullable Host host, boolean allReasons) {
        this.program = program;
        hasAllReasons = allReasons;
        hostRoots = host == null ? List.of() : host.roots();
        String mainClass;
        try (Background<NativeIndex> scan = Background.start(() -> scanNatives(program, host))) {
            KeepRules usersRules = KeepRules.read(program.ruleFiles());
            jarFlow = usersRules.jarFlow(program.inputs(), program.libraries());
            inputs = host != null ? host.inputs() : Inputs.read(jarFlow.inputs().paths(), jarFlow.inputs());
            rules = usersRules.withShipped(inputs.resources());
            libraries = ManifestClassPath.addTo(jarFlow.libraries().paths(), inputs);
            graph = new ClassGraph(
                    inputs.classes(),
                    libraries,
                    jarFlow.libraries(),
                    program.target().platform());
            ruleMatches = rules.isEmpty() ? null : new RuleMatches(rules, graph);
            mainClass = host != null ? host.mainClass(graph) : mainClassOf(program, inputs);
            natives = scan.result();
        }
        lowering = new Lowering(graph);
        boolean isOptional = host == null
                && program.mainClass() == null
                && !program.ruleFiles().isEmpty();
        // A jar's manifest often names a class that the jar no longer has. The user's rules then give the roots.
        absentMainClass =
                isOptional && mainClass != null && MainRoot.inputNamed(graph, mainClass) == null ? mainClass : null;
        main = mainClass == null || absentMainClass != null ? null : MainRoot.find(graph, mainClass);
        Reflection reflection = reflection(natives);
        // Marking takes one core. Finding foreign uses, and the rules that match nothing, is work for another.
        try (Background<ForeignUses> uses = Background.start(this::findForeignUses);
                Background<List<String>> check = ruleMatches == null ? null : Background.start(ruleMatches::warnings)) {
            reachability = mark(uses::result, reflection, root -> true, allReasons, Set.of());
            foreignUses = uses.result();
            ruleWarnings = check == null ? List.of() : check.result();
        }
        unresolvedReflection = reflection.unresolvedSites();
        requireRoot();
    }

    /** @throws InputException if an input is missing or bad, or the program has no root */
    public static Analysis of(Program program) {
        return InputException.around(() -> new Analysis(program, null, false));
    }

    /** As {@link #of}, with every reason of every mark, which explanations need. */
    public static Analysis withAllReasons(Program program) {
        return new Analysis(program, null, true);
    }

    /** As {@link #of}, for a build that has conventions of its own. */
    public static Analysis hosted(Program program, Host host) {
        return new Analysis(program, host, false);
    }

    private static @Nullable String mainClassOf(Program program, Inputs inputs) {
        return program.mainClass() != null ? program.mainClass() : inputs.mainClass();
    }

    private static NativeIndex scanNatives(Program program, @Nullable Host host) {
        try {
            return NativeIndex.scan(program.nativePaths(), host == null ? Set.of() : host.generatedFiles());
        } catch (IOException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        }
    }

    private ForeignUses findForeignUses() {
        return new ForeignUses(NativeUses.find(graph, natives), LibraryRoots.find(graph));
    }

    @Override
    public Reachability again(Predicate<Reason.Root> roots, boolean allReasons) {
        return mark(() -> foreignUses, reflection(natives), roots, allReasons, Set.of());
    }

    @Override
    public Reachability againWith(MarkListener more) {
        return mark(() -> foreignUses, reflection(natives), root -> true, false, Set.of(), more);
    }

    @Override
    public Reachability allReasons() {
        return hasAllReasons ? reachability : again(root -> true, true);
    }

    @Override
    public Reachability again(NativeIndex otherNatives) {
        ForeignUses uses = new ForeignUses(NativeUses.find(graph, otherNatives), foreignUses.byLibraries());
        return mark(() -> uses, reflection(otherNatives), root -> true, false, Set.of());
    }

    @Override
    public Reachability againWithout(Set<ClassInfo> absent) {
        return mark(() -> foreignUses, reflection(natives), root -> true, false, absent);
    }

    @Override
    public Reachability againWithoutGuesses() {
        return mark(() -> foreignUses, reflection(natives, false), root -> true, false, Set.of());
    }

    @Nullable
    ClassInfo mainClass() {
        return main == null ? null : main.mainClass();
    }

    private Reflection reflection(NativeIndex index) {
        return reflection(index, program.guesses());
    }

    private Reflection reflection(NativeIndex index, boolean guesses) {
        return new Reflection(
                inputs,
                index,
                mainClass(),
                !libraries.isEmpty(),
                holder -> guesses && rules.allowsGuesses(holder),
                rules::loadsService);
    }

    private Reachability mark(
            Supplier<ForeignUses> uses,
            Reflection reflection,
            Predicate<Reason.Root> roots,
            boolean allReasons,
            Set<ClassInfo> absent,
            MarkListener... more) {
        List<MarkListener> listeners = new ArrayList<>();
        if (main != null) {
            listeners.add(main);
        }
        listeners.addAll(hostRoots);
        listeners.add(new LateRoots(marker -> uses.get().mark(marker)));
        if (graph.platform().gainsNativeCodeLater()) {
            listeners.add(new OfferedMembers(() -> uses.get().byNativeCode()));
        }
        if (graph.isClosedWorld()) {
            listeners.add(new RuntimeRoots());
        } else if (!graph.misplacedClasses().isEmpty()) {
            listeners.add(new MisplacedClasses());
        }
        if (graph.platform().isAheadOfTime()) {
            listeners.add(new DeadMentions());
            listeners.add(new PlatformLookups());
            listeners.add(new ModuleLookups());
            listeners.add(new NamedCharsets(program.charsets()));
            listeners.add(new NamedLocales(program.locales(), inputs.resources()));
        }
        if (!graph.isClosedWorld() && !inputs.nestingInputs().isEmpty()) {
            listeners.add(new LauncherRoots(inputs));
            if (inputs.hasWar()) {
                listeners.add(new WebContainerRoots(inputs));
            }
        }
        if (ruleMatches != null) {
            listeners.add(ruleMatches.newListener());
        }
        if (keepsEverything()) {
            listeners.add(new EverythingRoot());
        }
        listeners.add(reflection);
        listeners.addAll(List.of(more));
        Marker.Settings settings = new Marker.Settings(roots, allReasons, !keepsEverything(), absent);
        return new Marker(graph, lowering, listeners, settings).run();
    }

    private boolean keepsEverything() {
        return program.keepsEverything() || !rules.shrinks();
    }

    private void requireRoot() {
        boolean rooted = main != null || keepsEverything() || !nativeUses().isEmpty();
        rooted |= ruleMatches != null && ruleMatches.hasRoot();
        // A manifest's agent and a servlet are ways in. A service provider only serves a program that runs anyway.
        if (!rooted
                && reachability.marks().stream()
                        .noneMatch(mark -> mark.reason() instanceof Reason.NamedInResource resource
                                && (resource.location().endsWith(EntryNames.MANIFEST) || inputs.hasWar()))) {
            throw new BadInputException("the program has no root, so everything would be removed;"
                    + " name a main class (--main), native sources (--native) or keep rules that match (--rules)"
                    + ("\n  " + String.join("\n  ", ruleWarnings)).stripTrailing());
        }
    }

    public Program program() {
        return program;
    }

    /** The user's rules, and those that the inputs ship. */
    public KeepRules rules() {
        return rules;
    }

    /** What the rules match; null if there are none. */
    public @Nullable RuleMatches ruleMatches() {
        return ruleMatches;
    }

    /** The inputs and libraries with those that the rules add, and the outputs that the rules name. */
    public JarFlow jarFlow() {
        return jarFlow;
    }

    public Inputs inputs() {
        return inputs;
    }

    /** Those that the user and the rules name, and those on the jars' {@code Class-Path}. */
    public List<Path> libraries() {
        return libraries;
    }

    public ClassGraph graph() {
        return graph;
    }

    @Override
    public NativeIndex natives() {
        return natives;
    }

    /** Each Java-side symbol that the native text names. */
    public List<NativeUse> nativeUses() {
        return foreignUses.byNativeCode();
    }

    /** The main class and method, if the program has them. */
    public @Nullable MainRoot main() {
        return main;
    }

    @Override
    public List<UnresolvedSite> unresolvedReflection() {
        return unresolvedReflection;
    }

    @Override
    public Places places() {
        return new Places(program.nativePaths(), inputs.paths());
    }

    /** All that was read, with what the rules and manifests added. No output may overlap any of it. */
    public List<Path> sources() {
        List<Path> sources = new ArrayList<>(jarFlow.inputs().paths());
        sources.addAll(libraries);
        sources.addAll(rules.files());
        sources.addAll(program.nativePaths());
        return sources;
    }

    @Override
    public Reachability reachability() {
        return reachability;
    }

    /** What a user should know, one message each. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(ruleWarnings);
        if (absentMainClass != null) {
            warnings.add("the manifest's Main-Class, " + absentMainClass + ", is not in the inputs, so it is no root");
        }
        // The translator warns of each instruction that cannot link, and so of missing members.
        warnings.addAll(missingCode().warnings(!graph.platform().isAheadOfTime()));
        return warnings;
    }

    @Override
    public OwnCode ownCode() {
        return new OwnCode(inputs, mainClass());
    }

    @Override
    public MissingCode missingCode() {
        return new MissingCode(reachability, rules, ownCode(), (missing, user) -> true);
    }

    /**
     * Refuses a program that could need a missing class as it runs, unless {@code -dontwarn} names it.
     *
     * @param isExcused given the internal names of a missing class and of one that needs it
     */
    public void requireClasses(BiPredicate<String, String> isExcused) {
        if (!reachability.missing().isEmpty()) {
            Reachability live = keepsEverything() ? again(root -> root != EverythingRoot.REASON, false) : reachability;
            // A class that lacks a supertype does no harm while nothing initializes it.
            BiPredicate<String, Item> counts =
                    (missing, user) -> !isExcused.test(missing, user.owner().name())
                            && (!(user instanceof ClassInfo type) || live.isInitialized(type));
            String objection = new MissingCode(live, rules, ownCode(), counts).objection(false);
            if (objection != null) {
                throw new BadInputException(objection);
            }
        }
    }

    /** What the code that is not scanned names in the program. */
    private record ForeignUses(List<NativeUse> byNativeCode, List<LibraryRoots> byLibraries) {
        void mark(Marker marker) {
            NativeRoots.mark(marker, byNativeCode);
            for (LibraryRoots roots : byLibraries) {
                roots.mark(marker);
            }
        }
    }
}
