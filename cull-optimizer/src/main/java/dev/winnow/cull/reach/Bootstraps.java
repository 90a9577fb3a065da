package dev.winnow.cull.reach;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.lower.CallSite;
import dev.winnow.cull.lower.PatternSwitches;
import dev.winnow.cull.reach.Reason.UsedBy;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** What a JVM needs in order to link call sites, method handles and dynamic constants. */
final class Bootstraps {
    private final Marker marker;
    private final ClassGraph graph;
    private final NamedClasses named;

    Bootstraps(Marker marker, NamedClasses named) {
        this.marker = marker;
        this.graph = marker.graph();
        this.named = named;
    }

    /** @param lowered whether synthetic code shows what the site calls; if not, it may call any of its handles */
    void useCallSite(CallSite site, boolean lowered, UsedBy reason) {
        named.keepInDescriptor(site.descriptor(), reason);
        useConstants(site.arguments(), !lowered, reason);
        if (graph.platform().isAheadOfTime()) {
            // No bootstrap method runs there.
            return;
        }
        useConstants(List.of(site.bootstrap()), true, reason);
        if (site.isSerializableLambda()) {
            String descriptor = "(Ljava/lang/invoke/SerializedLambda;)Ljava/lang/Object;";
            enterIfDeclared(reason.user().item().owner().name(), "$deserializeLambda$", descriptor, reason);
        }
        if (site.isSwitch()) {
            for (String type : PatternSwitches.enumsNamed(site)) {
                enterIfDeclared(type, "values", "()[L" + type + ";", reason);
            }
        }
    }

    void useConstant(Object constant, UsedBy reason) {
        useConstants(List.of(constant), true, reason);
    }

    private void useConstants(List<Object> constants, boolean invoked, UsedBy reason) {
        Deque<Object> unvisited = new ArrayDeque<>(constants);
        Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>(4));
        while (!unvisited.isEmpty()) {
            Object constant = unvisited.pop();
            if (constant instanceof Type type) {
                named.keepInDescriptor(type.getDescriptor(), reason);
            } else if (constant instanceof Handle handle) {
                useHandle(handle, invoked, reason);
            } else if (constant instanceof String text) {
                for (MarkListener listener : marker.listeners) {
                    listener.loadedString(reason.user(), reason.bytecodeOffset(), text);
                }
            } else if (constant instanceof ConstantDynamic dynamic && visited.add(dynamic)) {
                useDynamic(dynamic, unvisited, reason);
            }
        }
    }

    private void useDynamic(ConstantDynamic dynamic, Deque<Object> unvisited, UsedBy reason) {
        named.keepInDescriptor(dynamic.getDescriptor(), reason);
        useHandle(dynamic.getBootstrapMethod(), true, reason);
        for (int i = 0; i < dynamic.getBootstrapMethodArgumentCount(); i++) {
            unvisited.add(dynamic.getBootstrapMethodArgument(i));
        }
        if (!dynamic.getBootstrapMethod().getOwner().equals("java/lang/invoke/ConstantBootstraps")) {
            return;
        }
        // These bootstraps look the constant's name up as a field, of its own type or of their first class argument.
        Type type = Type.getType(dynamic.getDescriptor());
        if (dynamic.getBootstrapMethodArgumentCount() > 0
                && dynamic.getBootstrapMethodArgument(0) instanceof Type first) {
            type = first;
        }
        ClassInfo owner = graph.findInProgram(type.getInternalName());
        for (ClassInfo declaring : owner == null ? List.<ClassInfo>of() : owner.supertypes()) {
            for (FieldInfo field : declaring.fields()) {
                if (field.name().equals(dynamic.getName())) {
                    marker.use(field.owner(), field, reason);
                    enterIfDeclared(declaring.name(), "values", "()[L" + declaring.name() + ";", reason);
                }
            }
        }
    }

    private void useHandle(Handle handle, boolean invoked, UsedBy reason) {
        named.keep(handle.getOwner(), reason);
        named.keepInDescriptor(handle.getDesc(), reason);
        ClassInfo owner = graph.findInProgram(handle.getOwner());
        if (owner == null) {
            return;
        }
        if (handle.getTag() <= Opcodes.H_PUTSTATIC) {
            FieldInfo field = graph.linker().resolveField(owner, handle.getName(), handle.getDesc());
            if (field != null) {
                marker.use(field.owner(), field, reason);
            }
            return;
        }
        MethodInfo method = graph.linker().resolveMethod(owner, handle.getName(), handle.getDesc());
        if (method == null) {
            return;
        }
        marker.keep(method, reason);
        marker.questions().add(method.owner(), Questions.About.of(method), method.name());
        if (!invoked) {
            return;
        }
        if (handle.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
            marker.instantiate(owner, reason);
        }
        if (handle.getTag() == Opcodes.H_INVOKEVIRTUAL || handle.getTag() == Opcodes.H_INVOKEINTERFACE) {
            marker.use(owner, method, reason);
        } else {
            marker.enter(method, reason);
        }
    }

    private void enterIfDeclared(String className, String name, String descriptor, UsedBy reason) {
        ClassInfo owner = graph.findInProgram(className);
        MethodInfo method = owner == null ? null : owner.method(name, descriptor);
        if (method != null) {
            marker.enter(method, reason);
        }
    }
}
