package dev.winnow.translate.facts;

import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.translate.bytecode.Bodies;
import dev.winnow.translate.bytecode.Bytecode;
import dev.winnow.translate.bytecode.GraphBuilder;
import dev.winnow.translate.ir.Block;
import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.Op;
import dev.winnow.translate.world.Field;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.Usage;
import dev.winnow.translate.world.World;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Finds what is stored in each field, and how many places create each class.
 *
 * <p>Invariant: every store that can run is seen. Live bytecode is all counted, and a field that native code, the
 * runtime or reflection can write is taken to hold anything.
 */
public final class Census {
    private final World world;
    private final Set<Field> reassigned = ConcurrentHashMap.newKeySet(4096);
    private final Set<Field> holdingAnything = ConcurrentHashMap.newKeySet(4096);
    private final ConcurrentMap<Field, JavaType> storedClasses = new ConcurrentHashMap<>(1024);
    private final ConcurrentMap<JavaType, Integer> creations = new ConcurrentHashMap<>(4096);
    private final Set<Routine> collectors = ConcurrentHashMap.newKeySet();
    private volatile boolean watchesObjects;

    private Census(World world) {
        this.world = world;
    }

    /** Looks at the classes on all cores. */
    public static Usage take(World world, Bodies bodies, Collection<FieldInfo> writtenElsewhere) {
        Census census = new Census(world);
        for (FieldInfo info : writtenElsewhere) {
            census.countUnknownWriter(world.field(info));
        }
        boolean writesConstants = world.liveMethod("sun/misc/Unsafe", "staticFieldOffset") != null;
        for (JavaType type : world.classes()) {
            for (Field field : world.fieldsByName(type)) {
                // Only Unsafe can write a static final field.
                if (writesConstants || !field.isStatic() || !field.info().has(Opcodes.ACC_FINAL)) {
                    census.countUnknownWriter(field);
                }
            }
        }
        bodies.forEach(census::count);
        census.storedClasses.keySet().removeAll(census.holdingAnything);
        return new Usage(
                census.reassigned::contains,
                census.storedClasses,
                census.likelyClasses(),
                HotMethods.of(bodies),
                census.collectors,
                census.watchesObjects);
    }

    private void countUnknownWriter(Field field) {
        reassigned.add(field);
        holdingAnything.add(field);
    }

    private void count(Bytecode code) {
        boolean storesNewObject = false;
        for (int at = 0; at < code.length(); at++) {
            int opcode = code.opcode(at);
            if (!code.routine().owner().info().isOfPlatform() && startsWatching(code, at)) {
                watchesObjects = true;
            }
            if (opcode == Opcodes.INVOKESTATIC && code.reference(at) instanceof Routine callee && callee.collects()) {
                collectors.add(code.routine());
            } else if (opcode == Opcodes.NEW) {
                creations.merge(code.type(at), 1, Integer::sum);
            } else if (opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC) {
                Field field = code.field(at);
                Routine writer = code.routine();
                boolean initializes = field.isStatic()
                        ? writer.isInitializer()
                        : writer.method().isConstructor();
                if (!initializes || writer.owner() != field.owner()) {
                    reassigned.add(field);
                }
                storesNewObject |= mayHoldSeveralClasses(field) && code.followsCreation(at);
            }
        }
        if (storesNewObject) {
            countStoredClasses(code);
            return;
        }
        for (int at = 0; at < code.length(); at++) {
            int opcode = code.opcode(at);
            if ((opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC) && !code.followsNull(at)) {
                countStore(code.field(at), null);
            }
        }
    }

    private static boolean startsWatching(Bytecode code, int at) {
        boolean isDirectCall = code.opcode(at) == Opcodes.INVOKESPECIAL || code.opcode(at) == Opcodes.INVOKESTATIC;
        String owner = isDirectCall && code.reference(at) instanceof Routine callee
                ? callee.owner().name()
                : "";
        return owner.startsWith("java/lang/ref/") || owner.equals("java/util/WeakHashMap");
    }

    private static boolean mayHoldSeveralClasses(Field field) {
        JavaType type = field.type();
        return field.storage() == 'L' && (type == null || type.onlyClass() == null);
    }

    /** Only the graph can tell for sure which value an instruction stores. */
    private void countStoredClasses(Bytecode code) {
        for (Block block : GraphBuilder.build(world, code).blocks()) {
            for (Node node : block.nodes()) {
                Node value = node.op() == Op.PUT_FIELD ? node.input(node.inputCount() - 1) : null;
                if (value != null && !value.isNull()) {
                    countStore(node.field(), value.isExact() ? value.type() : null);
                }
            }
        }
    }

    /** @param exact the class of the stored object; null stands for any */
    private void countStore(Field field, @Nullable JavaType exact) {
        JavaType earlier = exact == null ? null : storedClasses.putIfAbsent(field, exact);
        boolean mixes = exact == null
                || earlier != null && earlier != exact
                || field.defaultValue().reference() != null;
        if (mixes && field.storage() == 'L') {
            holdingAnything.add(field);
        }
    }

    private Map<JavaType, JavaType> likelyClasses() {
        Map<JavaType, JavaType> likely = new HashMap<>();
        for (JavaType type : world.classes()) {
            int total = 0;
            for (JavaType instance : type.instances()) {
                total += creations.getOrDefault(instance, 0);
            }
            for (JavaType instance : type.instances()) {
                if (2 * creations.getOrDefault(instance, 0) > total) {
                    likely.put(type, instance);
                }
            }
        }
        return likely;
    }
}
