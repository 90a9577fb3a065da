package dev.winnow.translate.program;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** The methods of a class that the runtime calls through its class object. */
record Hooks(
        @Nullable Routine initializer,
        @Nullable Routine constructor,
        @Nullable Routine finalizer,
        @Nullable Routine enumValues) {

    static Hooks of(World world, JavaType type) {
        ClassInfo info = type.info();
        boolean instantiated = world.reachability().isInstantiated(info);
        MethodInfo values = info.has(Opcodes.ACC_ENUM) ? info.method("values", "()[L" + info.name() + ";") : null;
        return new Hooks(
                world.initialization().initializer(info),
                instantiated ? live(world, info.method("<init>", "()V")) : null,
                instantiated ? world.finalizer(type) : null,
                live(world, values));
    }

    private static @Nullable Routine live(World world, @Nullable MethodInfo method) {
        return method != null && world.reachability().isLive(method) ? world.routine(method) : null;
    }

    List<Routine> all() {
        List<Routine> present = new ArrayList<>();
        for (Routine hook : new @Nullable Routine[] {initializer, constructor, finalizer, enumValues}) {
            if (hook != null) {
                present.add(hook);
            }
        }
        return present;
    }
}
