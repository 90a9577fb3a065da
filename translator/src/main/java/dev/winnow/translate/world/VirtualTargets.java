package dev.winnow.translate.world;

import dev.winnow.cull.graph.MethodInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** A resolved method, called on a receiver of some type, and the methods that such a call can run. */
public final class VirtualTargets {
    /** With more targets than this, nobody needs to know which they are. */
    public static final int MAX_TARGETS = 3;

    private final World world;
    private final Routine resolved;
    private final boolean throughInterface;
    private final JavaType receiver;
    private final ConcurrentMap<JavaType, VirtualTargets> family;
    private volatile @Nullable List<Callee> targets;

    /**
     * A method that the call can run, and the receivers that select it.
     *
     * @param routine null where selection fails
     */
    public record Callee(@Nullable Routine routine, List<JavaType> receivers) {}

    VirtualTargets(World world, Routine resolved, boolean throughInterface) {
        this(world, resolved, throughInterface, resolved.owner(), new ConcurrentHashMap<>(2));
        family.put(receiver, this);
    }

    private VirtualTargets(
            World world,
            Routine resolved,
            boolean throughInterface,
            JavaType receiver,
            ConcurrentMap<JavaType, VirtualTargets> family) {
        this.world = world;
        this.resolved = resolved;
        this.throughInterface = throughInterface;
        this.receiver = receiver;
        this.family = family;
    }

    public Routine resolved() {
        return resolved;
    }

    /** Whether this is an {@code invokeinterface}, which runs public methods only. */
    public boolean isThroughInterface() {
        return throughInterface;
    }

    public JavaType receiver() {
        return receiver;
    }

    /** The same call on a receiver that is also known to have the given type, if that says more. */
    public VirtualTargets on(JavaType type) {
        if (type == receiver || type.isArray() || type.isSupertypeOfArrays() || !type.isSubtypeOf(receiver)) {
            return this;
        }
        return family.computeIfAbsent(type, key -> new VirtualTargets(world, resolved, throughInterface, key, family));
    }

    /** What runs on an instance of exactly this type; null where the JVM throws a linkage error. */
    public @Nullable Routine select(JavaType type) {
        MethodInfo selected = selectMethod(type);
        return selected == null || throughInterface && !selected.has(Opcodes.ACC_PUBLIC | Opcodes.ACC_PRIVATE)
                ? null
                : world.routine(selected);
    }

    /** What the call throws on an instance of a type for which it selects nothing. */
    public LinkageFailure.Cause failure(JavaType type) {
        return selectMethod(type) != null
                ? LinkageFailure.Cause.ILLEGAL_ACCESS
                : world.selectionFailure(type, resolved.method());
    }

    private @Nullable MethodInfo selectMethod(JavaType type) {
        return world.linker().select((type.isArray() ? world.object() : type).info(), resolved.method());
    }

    /**
     * The targets over all instantiated receivers. The list stops growing once it is longer than {@link #MAX_TARGETS}.
     * A concrete method that is not live is left out: the cull has proved that no call reaches it.
     */
    public List<Callee> targets() {
        List<Callee> known = targets;
        if (known == null) {
            known = findTargets();
            targets = known;
        }
        return known;
    }

    private List<Callee> findTargets() {
        List<Callee> found = new ArrayList<>(1);
        List<JavaType> classes = receiver.instances();
        for (int i = 0; i < classes.size() && found.size() <= MAX_TARGETS; i++) {
            Routine routine = select(classes.get(i));
            if (routine == null || routine.isLive() || routine.method().isAbstract()) {
                targetFor(routine, found).receivers().add(classes.get(i));
            }
        }
        return found;
    }

    private static Callee targetFor(@Nullable Routine routine, List<Callee> found) {
        for (Callee callee : found) {
            if (callee.routine() == routine) {
                return callee;
            }
        }
        Callee target = new Callee(routine, new ArrayList<>(1));
        found.add(target);
        return target;
    }
}
