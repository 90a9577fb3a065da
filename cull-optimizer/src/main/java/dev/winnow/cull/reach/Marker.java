package dev.winnow.cull.reach;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.Member;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.lower.Lowering;
import dev.winnow.cull.reach.Mark.Kind;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One run of the analysis: marks from the roots to a fixed point. Making a mark only queues it, so nothing recurses on
 * the shape of the input. The public methods are for {@link MarkListener}s, and assume the worst of the caller that
 * they stand for: any argument, any stored value.
 */
public final class Marker {
    /**
     * @param roots which roots count
     * @param allReasons whether a mark records the reasons after its first
     * @param folds whether branches that constants decide are left out
     * @param absent classes that get no marks, to see what only they keep; what their members give is unknown
     */
    public record Settings(Predicate<Reason.Root> roots, boolean allReasons, boolean folds, Set<ClassInfo> absent) {}

    private final ClassGraph graph;
    private final Settings settings;
    private final List<Mark> marks = new ArrayList<>();
    private final Map<String, Set<Item>> missing = new TreeMap<>();
    final MissingMembers missingMembers;
    private final Consequences consequences;
    private final Questions questions = new Questions();
    private int processed;

    final MarkListener[] listeners;
    private final Lowering lowering;
    final Values values = new Values();
    final States states;
    final BodyScanner scanner;

    public Marker(ClassGraph graph, Lowering lowering, List<MarkListener> listeners, Settings settings) {
        this.graph = graph;
        this.missingMembers = new MissingMembers(graph);
        this.lowering = lowering;
        this.listeners = listeners.toArray(new MarkListener[0]);
        this.settings = settings;
        states = new States(graph, values, settings.folds());
        scanner = new BodyScanner(this);
        consequences = new Consequences(this);
    }

    /** Runs to the fixed point. Call it once. */
    public Reachability run() {
        for (MarkListener listener : listeners) {
            listener.start(this);
        }
        do {
            drain();
            for (int i = 0; i < listeners.length && !hasWork(); i++) {
                listeners[i].drained();
            }
            if (!hasWork()) {
                consequences.drained();
            }
        } while (hasWork());
        return new Reachability(graph, lowering, states, marks, missing, missingMembers.users, questions);
    }

    /** Whether any mark still waits for its consequences. */
    public boolean hasWork() {
        values.settle();
        return processed < marks.size() || scanner.hasWork();
    }

    private void drain() {
        do {
            while (processed < marks.size()) {
                process(marks.get(processed++));
            }
            values.settle();
        } while (scanner.scanNext());
    }

    private void process(Mark mark) {
        consequences.follow(mark);
        for (MarkListener listener : listeners) {
            listener.marked(mark);
        }
    }

    public ClassGraph graph() {
        return graph;
    }

    public Lowering lowering() {
        return lowering;
    }

    public Questions questions() {
        return questions;
    }

    public Settings settings() {
        return settings;
    }

    /** The mark as it stands now; for {@link Kind#CALLED}, that of the first receiver. */
    public @Nullable Mark mark(Item item, Kind kind) {
        return Reachability.find(states, item, kind);
    }

    /** Keeps the item's declaration, and no more: a kept method whose body may run must be entered. */
    public void keep(Item item, Reason reason) {
        if (item instanceof ClassInfo type) {
            keep(states.of(type), reason);
        } else if (item instanceof MethodInfo method) {
            keep(states.of(method), reason);
        } else {
            keep(states.of((FieldInfo) item), reason);
        }
    }

    /**
     * Instances of the class exist; this calls no constructor. For an interface or abstract class it means instances of
     * a subtype that the graph does not hold, such as a proxy.
     */
    public void instantiate(ClassInfo type, Reason reason) {
        instantiate(states.of(type), reason);
    }

    public void initialize(ClassInfo type, Reason reason) {
        initialize(states.of(type), reason);
    }

    /**
     * Code that is not scanned uses the member as an instruction would that names it under the class: a field is read
     * and written, a virtual method is called on any instance, any other method is entered, and a constructor makes an
     * instance.
     */
    public void use(ClassInfo named, Member member, Reason reason) {
        if (!(member instanceof MethodInfo method)) {
            access((FieldInfo) member, reason);
        } else if (method.isVirtual()) {
            callVirtual(named, method, reason);
        } else {
            enter(method, reason);
            if (method.isConstructor() && named.isConcrete()) {
                instantiate(named, reason);
            }
        }
    }

    /** Exactly this body runs, without dispatch and without making an instance. */
    public void enter(MethodInfo method, Reason reason) {
        if (counts(reason)) {
            MethodState state = states.of(method);
            state.usedUnseen = true;
            raiseAll(state.parameters);
            announceUnseenUse(method);
            live(state, reason);
        }
    }

    private void callVirtual(ClassInfo receiver, MethodInfo resolved, Reason reason) {
        if (counts(reason)) {
            VirtualCall call = states.of(states.of(receiver), states.of(resolved));
            call.resolved.usedUnseen = true;
            raiseAll(call.arguments);
            announceUnseenUse(resolved);
            call(call, reason);
        }
    }

    /** Code that is not scanned may override the method, so a call of it may give anything. */
    public void expectOverride(MethodInfo method, Reason reason) {
        if (counts(reason)) {
            values.add(states.of(method).result, Constants.ANY);
        }
    }

    private void access(FieldInfo field, Reason reason) {
        if (counts(reason)) {
            FieldState state = states.of(field);
            state.read = true;
            state.written = true;
            state.usedUnseen = true;
            values.add(state.value, Constants.ANY);
            announceUnseenUse(field);
            keep(state, reason);
            if (field.isStatic()) {
                initialize(state.owner, reason);
            }
        }
    }

    /** Everything that the class declares is used. Native methods stay declarations until something calls them. */
    public void useAll(ClassInfo type, Reason reason) {
        initialize(type, reason);
        if (type.isConcrete()) {
            instantiate(type, reason);
        }
        for (MethodInfo method : type.methods()) {
            if (method.isNative()) {
                keep(method, reason);
            } else {
                enter(method, reason);
            }
        }
        for (FieldInfo field : type.fields()) {
            access(field, reason);
        }
    }

    /**
     * Every read of the field, or call of the method, gives this constant, and the output is changed so that it does.
     * For a reference, 0 is null. Call it from {@link MarkListener#start}.
     *
     * @return false if the member's type cannot be tracked with that constant
     */
    public boolean assume(Member member, int constant) {
        char type = member.typeInitial();
        if ("ZBCSI".indexOf(type) < 0 && (constant != 0 || type != 'L' && type != '[')) {
            return false;
        }
        if (member instanceof MethodInfo method) {
            states.of(method).assumed = constant;
        } else {
            states.of((FieldInfo) member).assumed = constant;
        }
        return true;
    }

    private void announceUnseenUse(Member member) {
        for (MarkListener listener : listeners) {
            listener.usedUnseen(member);
        }
    }

    private void raiseAll(Value[] arguments) {
        for (Value argument : arguments) {
            values.add(argument, Constants.ANY);
        }
    }

    void keep(ClassState type, Reason reason) {
        if (!type.opaque) {
            type.kept = add(type.kept, Kind.KEPT, type.info, type, reason);
        }
    }

    void keep(MethodState method, Reason reason) {
        if (!method.owner.opaque) {
            method.kept = add(method.kept, Kind.KEPT, method.info, method.owner, reason);
        }
    }

    void keep(FieldState field, Reason reason) {
        if (!field.owner.opaque) {
            field.kept = add(field.kept, Kind.KEPT, field.info, field.owner, reason);
        }
    }

    void instantiate(ClassState type, Reason reason) {
        if (!type.opaque) {
            type.instantiated = add(type.instantiated, Kind.INSTANTIATED, type.info, type, reason);
        }
    }

    void initialize(ClassState type, Reason reason) {
        if (!type.opaque) {
            type.initialized = add(type.initialized, Kind.INITIALIZED, type.info, type, reason);
        }
    }

    /** An abstract method has no body to run, and is only kept. */
    void live(MethodState method, Reason reason) {
        if (method.info.isAbstract() && method.owner.info.releases().size() == 1) {
            keep(method, reason);
        } else if (!method.owner.opaque) {
            method.live = add(method.live, Kind.LIVE, method.info, method.owner, reason);
        }
    }

    /** Every override of an opaque method is live as soon as its class is instantiated, so calls add nothing. */
    void call(VirtualCall call, Reason reason) {
        if (!call.resolved.owner.opaque) {
            call.mark = add(call.mark, Kind.CALLED, call.resolved.info, call.receiver, reason);
            if (call.resolved.called == null) {
                call.resolved.called = call.mark;
            }
        }
    }

    VirtualCall callOf(Mark called) {
        return Objects.requireNonNull(States.existing(called.receiver(), states.of((MethodInfo) called.item())));
    }

    void noteMissing(String className, Item neededBy) {
        if (missing.computeIfAbsent(className, name -> new LinkedHashSet<>()).add(neededBy)) {
            for (MarkListener listener : listeners) {
                listener.missed(className, neededBy);
            }
        }
    }

    private @Nullable Mark add(@Nullable Mark existing, Kind kind, Item item, ClassState receiver, Reason reason) {
        if (existing != null && !settings.allReasons() || !counts(reason)) {
            return existing;
        }
        if (existing != null) {
            existing.addReason(reason);
            return existing;
        }
        if (kind != Kind.CALLED
                && !settings.absent().isEmpty()
                && settings.absent().contains(item.owner())) {
            if (item instanceof Member member) {
                Value given = member instanceof MethodInfo method
                        ? states.of(method).result
                        : states.of((FieldInfo) member).value;
                values.add(given, Constants.ANY);
            }
            return null;
        }
        Mark mark = new Mark(marks.size(), kind, item, receiver.info, reason);
        marks.add(mark);
        return mark;
    }

    private boolean counts(Reason reason) {
        return !(reason instanceof Reason.Root root) || settings.roots().test(root);
    }
}
