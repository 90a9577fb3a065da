package dev.winnow.cull.reach;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Reason.ImpliedBy;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What each kind of mark leads to. */
final class Consequences {
    private final Marker marker;
    private final States states;
    private final Declarations declarations;
    private final Dispatch dispatch;
    private final Set<ClassInfo> initializedThroughImplementors = new LinkedHashSet<>();

    Consequences(Marker marker) {
        this.marker = marker;
        this.states = marker.states;
        this.declarations = new Declarations(marker);
        this.dispatch = new Dispatch(marker);
    }

    void follow(Mark mark) {
        switch (mark.kind()) {
            case KEPT -> declarations.keepWhatItNames(mark);
            case INSTANTIATED -> {
                ClassState type = states.of((ClassInfo) mark.item());
                marker.initialize(type, new ImpliedBy(mark, "is initialized by instantiating"));
                dispatch.addInstances(type, mark);
            }
            case INITIALIZED -> initialized((ClassInfo) mark.item(), mark);
            case LIVE -> live(states.of((MethodInfo) mark.item()), mark);
            case CALLED -> dispatch.addCall(marker.callOf(mark), mark);
        }
    }

    private void live(MethodState method, Mark mark) {
        marker.keep(method, new ImpliedBy(mark, "is the declaration of"));
        if (method.info.isStatic()) {
            marker.initialize(method.owner, new ImpliedBy(mark, "is initialized by a call of"));
        }
        if (method.info.declarations().size() < method.owner.info.releases().size()) {
            for (ClassInfo supertype : method.owner.info.supertypes()) {
                MethodInfo inherited = supertype.methodLike(method.info);
                if (inherited != null
                        && inherited != method.info
                        && !inherited.name().startsWith("<")) {
                    marker.enter(inherited, new ImpliedBy(mark, "runs on another Java release in place of"));
                }
            }
        }
        marker.scanner.add(method, mark);
    }

    /** JVMS 5.5. */
    private void initialized(ClassInfo type, Mark mark) {
        marker.keep(type, new ImpliedBy(mark, "is loaded to initialize"));
        MethodInfo initializer = type.method("<clinit>", "()V");
        if (initializer != null) {
            marker.enter(initializer, new ImpliedBy(mark, "initializes"));
        }
        if (type.isInterface()) {
            return;
        }
        Reason before = new ImpliedBy(mark, "is initialized before");
        for (ClassInfo direct : type.directSupertypes()) {
            if (!direct.isInterface()) {
                marker.initialize(direct, before);
                continue;
            }
            for (ClassInfo inherited : direct.supertypes()) {
                if (inherited.isInterface() && !inherited.isOpaque() && defaultMethod(inherited) != null) {
                    marker.initialize(inherited, before);
                    // An absent class gets no mark.
                    if (inherited.method("<clinit>", "()V") != null && states.of(inherited).initialized != null) {
                        initializedThroughImplementors.add(inherited);
                    }
                }
            }
        }
    }

    /** The JVM initializes an interface with its implementors only while it declares a default method, so one stays. */
    void drained() {
        for (ClassInfo type : initializedThroughImplementors) {
            Mark initialized = Objects.requireNonNull(states.of(type).initialized);
            MethodState witness = states.of(Objects.requireNonNull(defaultMethod(type)));
            if (witness.kept == null) {
                marker.keep(witness, new ImpliedBy(initialized, "makes implementors initialize"));
            }
        }
    }

    /** An instance method that has a body: a kept one if there is any, or else the first. */
    private @Nullable MethodInfo defaultMethod(ClassInfo type) {
        MethodInfo first = null;
        for (MethodInfo method : type.methods()) {
            if (!method.isStatic() && !method.isAbstract()) {
                if (marker.mark(method, Mark.Kind.KEPT) != null) {
                    return method;
                }
                first = first == null ? method : first;
            }
        }
        return first;
    }
}
