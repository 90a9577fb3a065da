package dev.winnow.cull.reach;

import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.FieldInfo;
import dev.winnow.cull.graph.MethodInfo;
import java.util.Arrays;
import java.util.HashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * One run's state for each item, made on first use. This is also where it is decided which values are tracked.
 *
 * <p>Arguments, fields and the existence of instances are tracked only where nothing can change them unseen: in a
 * closed world whose class library cannot reflect on members. Elsewhere only the results of direct calls are.
 */
final class States {
    private final Values values;
    private final boolean tracksResults;
    private final boolean tracksAll;
    private final boolean ownsRuntime;
    private @Nullable ClassState[] classes = new ClassState[1024];

    States(ClassGraph graph, Values values, boolean folds) {
        this.values = values;
        this.tracksResults = folds;
        this.ownsRuntime = graph.platform().isAheadOfTime();
        this.tracksAll = folds && graph.isClosedWorld() && (ownsRuntime || !canChangeUnseen(graph));
    }

    private static boolean canChangeUnseen(ClassGraph graph) {
        for (ClassInfo type : graph.inputClasses()) {
            if (type.releases().size() > 1) {
                return true;
            }
        }
        return graph.find("java/lang/reflect/Field") != null;
    }

    /** Another runtime than winnow's may make and change the class library's objects as it likes. */
    private boolean tracksInside(ClassInfo type) {
        return tracksAll && (ownsRuntime || !type.name().startsWith("java/"));
    }

    @Nullable
    ClassState existing(ClassInfo type) {
        return type.id() < classes.length ? classes[type.id()] : null;
    }

    @Nullable
    MethodState existing(MethodInfo method) {
        ClassState owner = existing(method.owner());
        return owner == null || owner.methods == null ? null : owner.methods[method.index()];
    }

    @Nullable
    FieldState existing(FieldInfo field) {
        ClassState owner = existing(field.owner());
        return owner == null || owner.fields == null ? null : owner.fields[field.index()];
    }

    static @Nullable VirtualCall existing(ClassInfo receiver, MethodState resolved) {
        return resolved.calls == null ? null : resolved.calls.get(receiver);
    }

    ClassState of(ClassInfo type) {
        ClassState state = existing(type);
        if (state == null) {
            if (type.id() >= classes.length) {
                classes = Arrays.copyOf(classes, type.id() * 2);
            }
            state = new ClassState(type, tracksInside(type) ? new Value(Constants.NULL, 'L') : values.any);
            classes[type.id()] = state;
        }
        return state;
    }

    MethodState of(MethodInfo method) {
        ClassState owner = of(method.owner());
        if (owner.methods == null) {
            owner.methods = new MethodState[method.owner().methods().size()];
        }
        MethodState state = owner.methods[method.index()];
        if (state == null) {
            boolean seesResult = tracksResults
                    && !owner.opaque
                    && !method.isNative()
                    && method.owner().releases().size() == 1;
            state = new MethodState(method, owner, arguments(method), seesResult ? result(method) : values.any);
            owner.methods[method.index()] = state;
        }
        return state;
    }

    VirtualCall of(ClassState receiver, MethodState resolved) {
        VirtualCall call = existing(receiver.info, resolved);
        if (call == null) {
            boolean seesTargets = tracksInside(resolved.owner.info);
            Value result = seesTargets ? result(resolved.info) : values.any;
            call = new VirtualCall(receiver, resolved, arguments(resolved.info), result);
            if (resolved.calls == null) {
                resolved.calls = new HashMap<>(2);
            }
            resolved.calls.put(receiver.info, call);
        }
        return call;
    }

    private Value[] arguments(MethodInfo method) {
        int slots = (Type.getArgumentsAndReturnSizes(method.descriptor()) >> 2) - (method.isStatic() ? 1 : 0);
        Value[] arguments = new Value[slots];
        for (int slot = 0; slot < slots; slot++) {
            arguments[slot] = tracksAll ? values.empty('I') : values.any;
        }
        return arguments;
    }

    private Value result(MethodInfo method) {
        return values.empty(method.typeInitial());
    }

    FieldState of(FieldInfo field) {
        ClassState owner = of(field.owner());
        if (owner.fields == null) {
            owner.fields = new FieldState[field.owner().fields().size()];
        }
        FieldState state = owner.fields[field.index()];
        if (state == null) {
            Value value = tracksInside(field.owner()) ? values.empty(field.typeInitial()) : values.any;
            if (!value.isAny()) {
                Object constant = field.constantValue();
                value.add(
                        constant instanceof Integer number
                                ? Constants.of(number)
                                : Constants.of(constant == null ? 0 : 1));
            }
            state = new FieldState(field, owner, value);
            if (field.owner().isOfPlatform() && field.name().equals("$assertionsDisabled")) {
                state.assumed = 1;
            }
            owner.fields[field.index()] = state;
        }
        return state;
    }
}
