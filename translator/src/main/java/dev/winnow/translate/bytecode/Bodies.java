package dev.winnow.translate.bytecode;

import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.trim.LiveCode;
import dev.winnow.cull.work.Parallel;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodNode;

/** The bytecode of all live methods. */
public final class Bodies {
    private final List<JavaType> classes;

    /** By class, then by the method's position in it. The map is full before the threads start. */
    private final Map<JavaType, @Nullable Bytecode[]> bodies = new HashMap<>();

    private Bodies(List<JavaType> classes) {
        this.classes = classes;
        for (JavaType type : classes) {
            bodies.put(type, new Bytecode[type.info().methods().size()]);
        }
    }

    /** Decodes the classes on all cores. */
    public static Bodies decode(World world, boolean debug) {
        Bodies all = new Bodies(world.classes());
        Parallel.forEach(all.classes.size(), index -> all.decode(world, all.classes.get(index), debug));
        return all;
    }

    private void decode(World world, JavaType type, boolean debug) {
        for (MethodNode node : LiveCode.of(world.reachability(), type.info()).methods) {
            MethodInfo method = type.info().method(node.name, node.desc);
            Routine routine = method == null ? null : world.routine(method);
            if (routine != null && routine.hasBody()) {
                Bytecode code = Decoder.decode(world, routine, node, debug);
                of(type)[routine.method().index()] = code;
            }
        }
    }

    /** Shows each method to the action, on all cores. */
    public void forEach(Consumer<Bytecode> action) {
        Parallel.forEach(classes.size(), index -> forEachOf(classes.get(index), action));
    }

    /** In the same order in every run. */
    public List<Bytecode> all() {
        List<Bytecode> all = new ArrayList<>();
        classes.forEach(type -> forEachOf(type, all::add));
        return all;
    }

    private void forEachOf(JavaType type, Consumer<Bytecode> action) {
        for (Bytecode code : of(type)) {
            if (code != null) {
                action.accept(code);
            }
        }
    }

    private @Nullable Bytecode[] of(JavaType type) {
        return Objects.requireNonNull(bodies.get(type));
    }

    /** The routine has to have a body. */
    public Bytecode of(Routine routine) {
        return Objects.requireNonNull(of(routine.owner())[routine.method().index()]);
    }
}
