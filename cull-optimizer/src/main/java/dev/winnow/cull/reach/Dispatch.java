package dev.winnow.cull.reach;

import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Linker;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Reason.Dispatched;
import dev.winnow.cull.reach.Reason.ImpliedBy;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Rapid type analysis: each virtual call meets each instantiated subtype of its receiver exactly once. */
final class Dispatch {
    /** Library classes that gain no overridable methods from one Java release to the next. */
    private static final Set<String> CLOSED_TYPES = Set.of(ClassGraph.OBJECT, "java/lang/Enum", "java/lang/Record");

    record Selection(@Nullable MethodInfo selected, List<MethodInfo> witnesses) {}

    private final Marker marker;
    private final ClassGraph graph;
    private final Linker linker;

    Dispatch(Marker marker) {
        this.marker = marker;
        this.graph = marker.graph();
        this.linker = graph.linker();
    }

    void addCall(VirtualCall call, Mark called) {
        marker.keep(call.resolved, new ImpliedBy(called, "is declared for a call of"));
        call.receiver.calls.add(call);
        List<ClassState> receivers = call.receiver.instantiatedSubtypes;
        for (int i = 0; i < receivers.size(); i++) {
            meet(call, receivers.get(i));
        }
    }

    void addInstances(ClassState type, Mark instantiated) {
        for (ClassInfo supertype : type.info.supertypes()) {
            addInstances(marker.states.of(supertype), type);
        }
        if (type.info.name().equals(ClassGraph.OBJECT)) {
            // Object stands for the arrays too, which have its methods.
            for (String name : List.of("java/lang/Cloneable", "java/io/Serializable")) {
                ClassInfo arrayInterface = graph.find(name);
                if (arrayInterface != null) {
                    addInstances(marker.states.of(arrayInterface), type);
                }
            }
        }
        enterWhatOthersCall(type.info, instantiated);
    }

    private void addInstances(ClassState supertype, ClassState type) {
        marker.values.add(supertype.instances, Constants.ANY);
        supertype.instantiatedSubtypes.add(type);
        for (int i = 0; i < supertype.calls.size(); i++) {
            meet(supertype.calls.get(i), type);
        }
    }

    private void meet(VirtualCall call, ClassState receiver) {
        Selection selection = select(receiver, call.resolved);
        MethodInfo selected = selection.selected();
        Reason reason =
                new Dispatched(Objects.requireNonNull(call.mark), Objects.requireNonNull(receiver.instantiated));
        for (MethodInfo witness : selection.witnesses()) {
            marker.keep(witness, reason);
        }
        if (!receiver.info.isConcrete() || receiver.info.hasMissingSupertype()) {
            // The method that runs may be one that the graph does not hold.
            marker.values.add(call.result, Constants.ANY);
        }
        if (selected == null) {
            return;
        }
        MethodState target = marker.states.of(selected);
        marker.live(target, reason);
        if (!selected.isAbstract() && call.targets.add(target)) {
            for (int i = 0; selected != call.resolved.info && i < marker.listeners.length; i++) {
                marker.listeners[i].selected(call.resolved.info, selected);
            }
            for (int slot = 0; slot < call.arguments.length; slot++) {
                marker.values.flow(call.arguments[slot], target.parameters[slot]);
            }
            marker.values.flow(target.result, call.result);
        }
    }

    /** Selecting among default methods visits every supertype, and each interface's calls would ask again. */
    private Selection select(ClassState receiver, MethodState resolved) {
        Selection selection = receiver.selections == null ? null : receiver.selections.get(resolved.selector());
        if (selection == null) {
            MethodInfo selected = linker.select(receiver.info, resolved.info);
            selection = new Selection(selected, linker.selectionWitnesses(receiver.info, resolved.info, selected));
            if (!selection.witnesses().isEmpty()) {
                if (receiver.selections == null) {
                    receiver.selections = new HashMap<>();
                }
                receiver.selections.put(resolved.selector(), selection);
            }
        }
        return selection;
    }

    /** The methods that the collector, an opaque library or an unseen supertype can call on an instance. */
    private void enterWhatOthersCall(ClassInfo type, Mark instantiated) {
        boolean unseenMethods = type.hasMissingSupertype();
        boolean newerLibrary = !graph.isClosedWorld() && extendsLibraryOlderThanItself(type);
        for (ClassInfo supertype : type.supertypes()) {
            if (supertype.isOpaque()) {
                enterOverrides(type, supertype, instantiated);
                continue;
            }
            MethodInfo finalizer = supertype.method("finalize", "()V");
            if (finalizer != null && finalizer.isVirtual()) {
                enterSelected(type, finalizer, new ImpliedBy(instantiated, "finalizes"));
            }
            if (unseenMethods || newerLibrary) {
                for (MethodInfo method : supertype.methods()) {
                    if (method.isVirtual()
                            && (unseenMethods || method.has(Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED))) {
                        enterSelected(type, method, new ImpliedBy(instantiated, "may override an unseen method in"));
                    }
                }
            }
            // The JVM may load the library's class of this name instead, and then the library calls its methods.
            ClassInfo hidden = graph.isClosedWorld() || supertype.origin() != ClassInfo.Origin.INPUT
                    ? null
                    : graph.findOutsideInputs(supertype.name());
            for (ClassInfo libraryType : hidden == null ? List.<ClassInfo>of() : hidden.supertypes()) {
                enterOverrides(type, libraryType, instantiated);
            }
        }
    }

    private void enterOverrides(ClassInfo type, ClassInfo libraryType, Mark instantiated) {
        Reason reason = new ImpliedBy(instantiated, "can be called by the library on");
        for (MethodInfo method : libraryType.methods()) {
            if (method.isVirtual() && !method.has(Opcodes.ACC_FINAL)) {
                enterSelected(type, method, reason);
            }
        }
    }

    private void enterSelected(ClassInfo type, MethodInfo resolved, Reason reason) {
        MethodInfo selected = linker.select(type, resolved);
        for (MethodInfo witness : linker.selectionWitnesses(type, resolved, selected)) {
            if (!witness.owner().isOpaque()) {
                marker.keep(witness, reason);
            }
        }
        if (selected != null && !selected.owner().isOpaque()) {
            marker.enter(selected, reason);
        }
    }

    /** Whether the class was compiled against a newer library, whose supertypes may have methods that this one lacks. */
    private boolean extendsLibraryOlderThanItself(ClassInfo type) {
        int version = 0;
        boolean extendsLibrary = false;
        for (ClassInfo supertype : type.supertypes()) {
            if (supertype.isOpaque()) {
                extendsLibrary |= !CLOSED_TYPES.contains(supertype.name());
            } else {
                for (ClassData release : supertype.releases()) {
                    version = Math.max(version, release.majorVersion());
                }
            }
        }
        ClassInfo object = graph.find(ClassGraph.OBJECT);
        return extendsLibrary && object != null && version > object.data().majorVersion();
    }
}
