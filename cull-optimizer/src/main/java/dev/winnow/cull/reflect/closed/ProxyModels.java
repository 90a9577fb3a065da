package dev.winnow.cull.reflect.closed;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Marker;
import dev.winnow.cull.reach.Questions;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.reflect.trace.LiveProgram;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Makes the {@link dev.winnow.cull.lower.ProxyClasses model} that implements each interface that counts as instantiated. */
public final class ProxyModels {
    private final Marker marker;
    private final SortedSet<ClassInfo> interfaces = new TreeSet<>();

    /** By name and descriptor: each declaration that a handler may be given for a call. */
    private final Map<String, Set<MethodInfo>> declarations = new TreeMap<>();

    private @Nullable Reason reason;
    private int modelled = -1;

    public ProxyModels(LiveProgram program, LibraryFeeds library) {
        marker = program.marker;
        library.whenLive("java/lang/reflect/ProxyClass", "model", live -> {
            reason = live;
            for (MethodInfo method : Objects.requireNonNull(program.graph.find(ClassGraph.OBJECT))
                    .methods()) {
                if (method.has(Opcodes.ACC_PUBLIC) && method.isVirtual() && !method.has(Opcodes.ACC_FINAL)) {
                    declare(method);
                    marker.questions().add(method.owner(), Questions.About.METHODS, method.name());
                }
            }
            program.instantiated.subscribe(type -> add(type, live));
            library.instantiated.subscribe(type -> add(type, live));
        });
    }

    private void add(ClassInfo type, Reason live) {
        if (!type.isInterface()
                || type.hasMissingSupertype()
                || type.data().attributes().has("PermittedSubclasses")) {
            return;
        }
        interfaces.add(type);
        for (ClassInfo level : type.supertypes()) {
            if (level.isInterface()) {
                marker.questions().add(level, Questions.About.METHODS, null);
                level.methods().stream().filter(MethodInfo::isVirtual).forEach(this::declare);
            }
        }
        // Two annotations are compared by calling each element.
        if (type.has(Opcodes.ACC_ANNOTATION)) {
            type.methods().stream().filter(MethodInfo::isAbstract).forEach(element -> marker.use(type, element, live));
        }
    }

    private void declare(MethodInfo method) {
        declarations
                .computeIfAbsent(method.name() + method.descriptor(), absent -> new LinkedHashSet<>())
                .add(method);
    }

    /** Call it when nothing else is left to mark, so that there are few models before the last. */
    public void update() {
        if (reason != null && modelled < interfaces.size()) {
            modelled = interfaces.size();
            List<MethodInfo> methods = declarations.values().stream()
                    .map(all -> all.iterator().next())
                    .toList();
            MethodInfo constructor = marker.lowering().proxyModel(interfaces, methods);
            marker.use(constructor.owner(), constructor, reason);
        }
    }

    /** A handler may pass the call on to any object, or run the default method. */
    public void relays(Mark live) {
        Reason relayed = new Reason.ImpliedBy(live, "is handed to a handler by");
        MethodInfo called = (MethodInfo) live.item();
        for (MethodInfo method : declarations.getOrDefault(called.name() + called.descriptor(), Set.of())) {
            marker.use(method.owner(), method, relayed);
            if (method.owner().isInterface() && !method.isAbstract()) {
                marker.enter(method, relayed);
            }
        }
    }
}
