package dev.winnow.translate.bytecode;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.trim.LiveCode;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.World;
import dev.winnow.translate.world.LinkageFailure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodNode;

/** The bytecode of the live methods. A class is decoded once, by the first thread that needs any of it. */
public final class Bodies {
    private final World world;
    private final boolean keepsLines;
    private final Map<JavaType, OfClass> classes = new HashMap<>();
    private final Set<String> warnings = Collections.synchronizedSet(new TreeSet<>());

    public Bodies(World world, boolean keepsLines) {
        this.world = world;
        this.keepsLines = keepsLines;
        for (JavaType type : world.classes()) {
            classes.put(type, new OfClass(type.info()));
        }
    }

    /** The routine has to have a body. */
    public Bytecode of(Routine routine) {
        Bytecode[] methods = Objects.requireNonNull(classes.get(routine.owner())).methods();
        return Objects.requireNonNull(methods[routine.method().index()]);
    }

    /** What the decoded methods use that does not link, other than missing classes, of which the cull warns. Sorted. */
    public List<String> warnings() {
        return new ArrayList<>(warnings);
    }

    private void warn(Bytecode code) {
        for (LinkageFailure failure : code.failures) {
            if (failure.cause() != LinkageFailure.Cause.NO_CLASS_DEF_FOUND) {
                warnings.add(code.routine + " will throw " + failure + " if it gets that far");
            }
        }
    }

    private final class OfClass {
        private final ClassInfo type;
        private Bytecode @Nullable [] methods;

        OfClass(ClassInfo type) {
            this.type = type;
        }

        synchronized Bytecode[] methods() {
            if (methods == null) {
                Bytecode[] decoded = new Bytecode[type.methods().size()];
                for (MethodNode node : LiveCode.of(world.reachability(), type).methods) {
                    MethodInfo method = type.method(node.name, node.desc);
                    if (method != null && world.routine(method).hasBody()) {
                        decoded[method.index()] = Decoder.decode(world, world.routine(method), node, keepsLines);
                        warn(decoded[method.index()]);
                    }
                }
                methods = decoded;
            }
            return methods;
        }
    }
}
