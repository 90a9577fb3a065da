package dev.winnow.cull.reach;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Descriptors;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.lower.Lowering;
import dev.winnow.cull.lower.ProxyClasses;
import dev.winnow.cull.reach.Mark.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The result of the analysis, which every output reads. It never changes, so any thread may read it. */
public final class Reachability {
    private final ClassGraph graph;
    private final Lowering lowering;
    private final States states;
    private final List<Mark> marks;
    private final Map<String, Set<Item>> missing;
    private final Map<String, Set<Item>> missingMembers;
    private final List<ClassInfo> keptClasses;
    private final Questions questions;

    Reachability(
            ClassGraph graph,
            Lowering lowering,
            States states,
            List<Mark> marks,
            Map<String, Set<Item>> missing,
            Map<String, Set<Item>> missingMembers,
            Questions questions) {
        this.questions = questions;
        this.graph = graph;
        this.lowering = lowering;
        this.states = states;
        this.marks = Collections.unmodifiableList(marks);
        this.missing = Collections.unmodifiableMap(missing);
        this.missingMembers = Collections.unmodifiableMap(missingMembers);
        List<ClassInfo> kept = new ArrayList<>();
        for (ClassInfo type : graph.inputClasses()) {
            if (isKept(type)) {
                kept.add(type);
            }
        }
        if (graph.platform().isAheadOfTime()) {
            for (Mark mark : marks) {
                if (mark.kind() == Kind.KEPT && mark.item() instanceof ClassInfo type && type.file() == null) {
                    kept.add(type);
                }
            }
            // Each model for proxies does all that those before it did.
            List<ClassInfo> models = kept.stream().filter(ProxyClasses::isProxy).toList();
            kept.removeAll(models.subList(0, Math.max(0, models.size() - 1)));
            Collections.sort(kept);
        }
        keptClasses = Collections.unmodifiableList(kept);
    }

    public ClassGraph graph() {
        return graph;
    }

    public Lowering lowering() {
        return lowering;
    }

    /** Sorted by name: the inputs' classes and, for C, the library's and the synthetic ones. */
    public List<ClassInfo> keptClasses() {
        return keptClasses;
    }

    /** In the order in which they were made. */
    public List<Mark> marks() {
        return marks;
    }

    /** For {@link Kind#CALLED}, the mark of the first receiver. */
    public @Nullable Mark mark(Item item, Kind kind) {
        return find(states, item, kind);
    }

    static @Nullable Mark find(States states, Item item, Kind kind) {
        if (item instanceof MethodInfo method) {
            MethodState state = states.existing(method);
            return state == null ? null : find(state, kind);
        }
        if (item instanceof FieldInfo field) {
            FieldState state = states.existing(field);
            return state == null || kind != Kind.KEPT ? null : state.kept;
        }
        ClassState state = states.existing((ClassInfo) item);
        if (state == null) {
            return null;
        }
        return switch (kind) {
            case KEPT -> state.kept;
            case INSTANTIATED -> state.instantiated;
            case INITIALIZED -> state.initialized;
            case LIVE, CALLED -> null;
        };
    }

    private static @Nullable Mark find(MethodState method, Kind kind) {
        return switch (kind) {
            case KEPT -> method.kept;
            case LIVE -> method.live;
            case CALLED -> method.called;
            case INSTANTIATED, INITIALIZED -> null;
        };
    }

    public boolean isKept(Item item) {
        return mark(item, Kind.KEPT) != null;
    }

    public boolean isInstantiated(ClassInfo type) {
        return mark(type, Kind.INSTANTIATED) != null;
    }

    public boolean isInitialized(ClassInfo type) {
        return mark(type, Kind.INITIALIZED) != null;
    }

    /** Whether the body may run. A method that is kept and not live is only a declaration. */
    public boolean isLive(MethodInfo method) {
        return mark(method, Kind.LIVE) != null;
    }

    public boolean isRead(FieldInfo field) {
        FieldState state = states.existing(field);
        return state != null && state.read;
    }

    public boolean isWritten(FieldInfo field) {
        FieldState state = states.existing(field);
        return state != null && state.written;
    }

    /** Whether code that is not scanned may read and write it: reflection, native code, or what a rule stands for. */
    public boolean isUsedUnseen(FieldInfo field) {
        FieldState state = states.existing(field);
        return state != null && state.usedUnseen;
    }

    /** Whether such code may call it, with any arguments. */
    public boolean isUsedUnseen(MethodInfo method) {
        MethodState state = states.existing(method);
        return state != null && state.usedUnseen;
    }

    public Questions questions() {
        return questions;
    }

    /** The instantiated classes that are subtypes of this one, itself included. */
    public List<ClassInfo> instantiatedSubtypes(ClassInfo type) {
        ClassState state = states.existing(type);
        List<ClassInfo> subtypes = new ArrayList<>();
        for (ClassState subtype : state == null ? List.<ClassState>of() : state.instantiatedSubtypes) {
            subtypes.add(subtype.info);
        }
        Collections.sort(subtypes);
        return subtypes;
    }

    /**
     * The methods, sorted by their classes' names, that a live virtual call can run. A receiver for which the JVM selects
     * an abstract method, or none, adds nothing here.
     */
    public List<MethodInfo> targets(ClassInfo receiver, MethodInfo resolved) {
        MethodState state = states.existing(resolved);
        VirtualCall call = state == null ? null : States.existing(receiver, state);
        List<MethodInfo> targets = new ArrayList<>();
        for (MethodState target : call == null ? Set.<MethodState>of() : call.targets) {
            targets.add(target.info);
        }
        targets.sort((a, b) -> a.owner().compareTo(b.owner()));
        return targets;
    }

    /** A live method's code: one body for each release of its class that has one. */
    public List<Body> bodies(MethodInfo method) {
        MethodState state = states.existing(method);
        return state == null ? List.of() : state.bodies;
    }

    /** The classes that live code needs and nothing defines, sorted, each with the classes and methods that need it. */
    public Map<String, Set<Item>> missing() {
        return missing;
    }

    /** As {@link #missing}, for what classes that are there lack. A name is as {@link Descriptors#fullName} gives it. */
    public Map<String, Set<Item>> missingMembers() {
        return missingMembers;
    }
}
