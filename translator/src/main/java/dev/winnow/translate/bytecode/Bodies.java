package dev.winnow.translate.bytecode;

import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.trim.LiveCode;
import dev.winnow.cull.work.Parallel;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.LinkageFailure;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.objectweb.asm.tree.MethodNode;

/** The bytecode of all live methods. */
public final class Bodies {
    private final ConcurrentMap<Routine, Bytecode> bodies = new ConcurrentHashMap<>(32768);

    private Bodies() {}

    /** Decodes the classes on all cores, and shows each method to the listener on the thread that decoded it. */
    public static Bodies decode(World world, boolean keepsLines, Consumer<Bytecode> listener) {
        Bodies all = new Bodies();
        List<JavaType> classes = world.classes();
        Parallel.forEach(classes.size(), new IntConsumer() {
            @Override
            public void accept(int index) {
                all.decode(world, classes.get(index), keepsLines, listener);
            }
        });
        return all;
    }

    private void decode(World world, JavaType type, boolean keepsLines, Consumer<Bytecode> listener) {
        for (MethodNode node : LiveCode.of(world.reachability(), type.info()).methods) {
            MethodInfo method = type.info().method(node.name, node.desc);
            Routine routine = method == null ? null : world.routine(method);
            if (routine != null && routine.hasBody()) {
                Bytecode code = Decoder.decode(world, routine, node, keepsLines);
                bodies.put(routine, code);
                listener.accept(code);
            }
        }
    }

    /** The routine has to have a body. */
    public Bytecode of(Routine routine) {
        return Objects.requireNonNull(bodies.get(routine));
    }

    public int count() {
        return bodies.size();
    }

    /** What live code uses that does not link, other than missing classes, of which the cull warns. Sorted. */
    public List<String> warnings() {
        Set<String> warnings = new TreeSet<>();
        for (Bytecode code : bodies.values()) {
            for (int i = 0; i < code.failures.size(); i++) {
                LinkageFailure failure = code.failures.get(i);
                warnings.add(code.routine + " will throw " + failure + " if it gets that far");
            }
        }
        return new ArrayList<>(warnings);
    }
}
