package dev.winnow.translate.world;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which classes have anything to run when they are initialized (JVMS 5.5). The others start out initialized. */
public final class Initialization {
    private final World world;
    private final Set<JavaType> done;

    /** The classes with an initializer to run that their subtypes set off too. */
    private final Set<ClassInfo> inherited = new HashSet<>();

    private final Set<ClassInfo> needed = new HashSet<>();

    /** @param done the classes whose own initializers have run during translation */
    Initialization(World world, Set<JavaType> done) {
        this.world = world;
        this.done = done;
        for (JavaType type : world.classes()) {
            if (initializer(type.info()) != null) {
                needed.add(type.info());
                if (!type.isInterface() || hasDefaultMethod(type.info())) {
                    inherited.add(type.info());
                }
            }
        }
        for (JavaType type : world.classes()) {
            if (!type.isInterface()
                    && !Collections.disjoint(inherited, type.info().supertypes())) {
                needed.add(type.info());
            }
        }
    }

    public boolean isNeeded(JavaType type) {
        return needed.contains(type.info());
    }

    /** The classes whose own initializers run, if they have not yet, when this one is initialized. */
    public List<JavaType> triggeredBy(JavaType type) {
        List<JavaType> triggered = new ArrayList<>();
        for (ClassInfo supertype : type.info().supertypes()) {
            if (supertype == type.info()
                    ? initializer(supertype) != null
                    : !type.isInterface() && inherited.contains(supertype)) {
                triggered.add(world.type(supertype));
            }
        }
        return triggered;
    }

    /** The class's own static initializer, if it is still to run. */
    public @Nullable Routine initializer(ClassInfo type) {
        MethodInfo method = done.contains(world.type(type)) ? null : type.method("<clinit>", "()V");
        return method != null && world.reachability().isLive(method) ? world.routine(method) : null;
    }

    /** Whether initializing a class that implements the interface sets off that, or one that it extends. */
    public boolean isSetOffThrough(ClassInfo superinterface) {
        return superinterface.supertypes().stream().anyMatch(type -> type.isInterface() && inherited.contains(type));
    }

    /** Whether a class has interfaces to initialize, after its superclass and before itself. */
    public boolean hasInterfacesBefore(JavaType type) {
        return !type.isInterface()
                && isNeeded(type)
                && type.info().interfaces().stream().anyMatch(this::isSetOffThrough);
    }

    /**
     * The interfaces that are set off through the type, in their order, less those that are through its first one. Lists
     * that had those too would grow with the square of a hierarchy's depth.
     */
    public List<JavaType> interfacesAfterFirst(JavaType type) {
        List<JavaType> ordered = new ArrayList<>();
        List<ClassInfo> direct = type.info().interfaces();
        Set<ClassInfo> entered =
                new HashSet<>(direct.isEmpty() ? List.of() : direct.get(0).supertypes());
        Deque<ClassInfo> path = new ArrayDeque<>();
        path.push(type.info());
        while (!path.isEmpty()) {
            ClassInfo next = firstNotEntered(path.element(), entered);
            if (next != null) {
                path.push(next);
                continue;
            }
            ClassInfo finished = path.pop();
            if (finished.isInterface() && inherited.contains(finished)) {
                ordered.add(world.type(finished));
            }
        }
        return ordered;
    }

    private static @Nullable ClassInfo firstNotEntered(ClassInfo type, Set<ClassInfo> entered) {
        for (ClassInfo superinterface : type.interfaces()) {
            if (entered.add(superinterface)) {
                return superinterface;
            }
        }
        return null;
    }

    private static boolean hasDefaultMethod(ClassInfo type) {
        return type.methods().stream().anyMatch(method -> !method.isAbstract() && !method.isStatic());
    }
}
