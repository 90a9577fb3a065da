package dev.winnow.cull.reach;

import static org.objectweb.asm.Opcodes.*;

import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.Code;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.lower.CallSite;
import dev.winnow.cull.reach.Reason.UsedBy;
import dev.winnow.cull.reach.References.ClassReference;
import dev.winnow.cull.reach.References.FieldReference;
import dev.winnow.cull.reach.References.MethodReference;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** What the instructions that refer to the constant pool mark, and the values that they move. */
final class Uses {
    private final Marker marker;
    private final Values values;
    private final BodyScanner scanner;
    private final NamedClasses named;
    private final Bootstraps bootstraps;

    Uses(Marker marker, BodyScanner scanner, NamedClasses named) {
        this.marker = marker;
        this.values = marker.values;
        this.scanner = scanner;
        this.named = named;
        this.bootstraps = new Bootstraps(marker, named);
    }

    /** True if the receiver can only be null so far. The path then starts again here once that may have changed. */
    boolean waitsForReceiver(Path path, int opcode) {
        Body body = path.body;
        // On a JVM the instruction stays, since the message of its exception names it.
        if (!body.folds || opcode == INVOKESTATIC || !marker.graph().isClosedWorld()) {
            return false;
        }
        int poolIndex = body.code().u2(path.pc + 1);
        ClassState type;
        int slotsAbove;
        if (opcode == GETFIELD || opcode == PUTFIELD) {
            FieldReference reference = body.references.field(poolIndex);
            type = reference.field() == null ? null : reference.named().element();
            slotsAbove = opcode == PUTFIELD ? reference.slots() : 0;
        } else {
            MethodReference reference = body.references.method(poolIndex);
            type = reference.resolved() == null ? null : reference.receiver();
            slotsAbove = reference.argumentSlots();
        }
        if (type == null) {
            return false;
        }
        Value receiver = path.stack[path.depth - 1 - slotsAbove];
        // Code may construct what it has not allocated, such as an abstract class, and must then fail as the JVM does.
        Value awaited = receiver.mayBeNonNull() && opcode != INVOKESPECIAL ? type.instances : receiver;
        if (awaited.mayBeNonNull()) {
            return false;
        }
        body.stopAtNullCheck(path.pc);
        if (opcode == INVOKEINTERFACE && receiver.mayBeNonNull()) {
            body.stopAtInterfaceCheck(path.pc);
        }
        awaited.watch(new Resumption(scanner, path));
        return true;
    }

    void useClass(Body body, int poolIndex, Reason reason) {
        useClass(body, body.references.type(poolIndex), reason);
    }

    private void useClass(Body body, ClassReference reference, Reason reason) {
        if (reference.element() != null) {
            marker.keep(reference.element(), reason);
        } else if (reference.missing() != null) {
            marker.noteMissing(reference.missing(), body.method.info);
        }
    }

    void useType(Path path, int pc, int opcode) {
        Code code = path.body.code();
        ClassReference reference = path.body.references.type(code.u2(pc + 1));
        Reason reason = new UsedBy(path.body.live, pc);
        ClassState type = reference.array() ? null : reference.element();
        if (opcode == NEW && type != null && type.info.isConcrete()) {
            marker.instantiate(type, reason);
        } else {
            useClass(path.body, reference, reason);
        }
        if (opcode == CHECKCAST || opcode == INSTANCEOF) {
            for (int i = 0; type != null && !type.opaque && i < marker.listeners.length; i++) {
                marker.listeners[i].testedClass(path.body.live, pc, type.info);
            }
            // Without an instance of the type, only null passes the cast, and the test gives 0, which is null too.
            path.drop(1);
            path.push(type == null ? values.any : type.instances);
        } else {
            path.drop(opcode == NEW ? 0 : opcode == ANEWARRAY ? 1 : code.u1(pc + 3));
            path.push(values.notNull);
        }
    }

    void loadConstant(Path path, int pc, int poolIndex) {
        Body body = path.body;
        ClassData data = body.code().data();
        switch (data.tag(poolIndex)) {
            case ClassData.INTEGER_TAG -> path.push(values.constant((Integer) data.constant(poolIndex)));
            case ClassData.FLOAT_TAG -> path.push(values.any);
            case ClassData.LONG_TAG, ClassData.DOUBLE_TAG -> path.push(values.any, 2);
            case ClassData.CLASS_TAG -> {
                useClass(body, poolIndex, new UsedBy(body.live, pc));
                ClassState type = body.references.type(poolIndex).element();
                for (int i = 0; type != null && !type.opaque && i < marker.listeners.length; i++) {
                    marker.listeners[i].loadedClass(body.live, pc, type.info);
                }
                path.push(values.notNull);
            }
            case ClassData.STRING_TAG -> {
                String text = data.string(poolIndex);
                for (MarkListener listener : marker.listeners) {
                    listener.loadedString(body.live, pc, text);
                }
                path.push(values.notNull);
            }
            default -> {
                bootstraps.useConstant(data.constant(poolIndex), new UsedBy(body.live, pc));
                MethodInfo lowered = marker.lowering().constant(data, data.constant(poolIndex));
                if (lowered != null) {
                    marker.enter(lowered, new UsedBy(body.live, pc));
                }
                path.push(values.any, body.code().u1(pc) == Code.LDC2_W ? 2 : 1);
            }
        }
    }

    void accessField(Path path, int pc, int opcode) {
        Body body = path.body;
        FieldReference reference = body.references.field(body.code().u2(pc + 1));
        Reason reason = new UsedBy(body.live, pc);
        FieldState field = reference.field();
        if (field == null) {
            marker.missingMembers.note(body, pc, reference.named().element());
        }
        if (field == null || field.owner != reference.named().element()) {
            useClass(body, reference.named(), reason);
        }
        if (field == null || field.owner.opaque) {
            named.keepInDescriptor(reference.descriptor(), reason);
        } else {
            marker.keep(field, reason);
            if (field.info.isStatic()) {
                marker.initialize(field.owner, reason);
            }
        }
        if (opcode == GETSTATIC || opcode == GETFIELD) {
            path.drop(opcode == GETFIELD ? 1 : 0);
            if (field != null) {
                field.read = true;
                for (int i = 0; reference.descriptor().length() > 2 && i < marker.listeners.length; i++) {
                    marker.listeners[i].read(body.live, pc, field.info);
                }
            }
            Value value = field == null ? values.any : unlessAssumed(field.value, field.assumed, body, pc);
            path.push(value, reference.slots());
        } else {
            if (field != null) {
                field.written = true;
                for (MarkListener listener : marker.listeners) {
                    listener.wrote(body.live, pc, field.info);
                }
                values.flow(path.stack[path.depth - 1], field.value);
            }
            path.drop(reference.slots() + (opcode == PUTFIELD ? 1 : 0));
        }
    }

    void invoke(Path path, int pc, int opcode) {
        Body body = path.body;
        MethodReference reference = body.references.method(body.code().u2(pc + 1));
        Reason reason = new UsedBy(body.live, pc);
        MethodState resolved = reference.resolved();
        ClassState receiver = reference.receiver();
        path.drop(reference.argumentSlots() + (opcode == INVOKESTATIC ? 0 : 1));
        if (resolved == null || resolved.owner != reference.named().element()) {
            useClass(body, reference.named(), reason);
        }
        if (resolved == null || resolved.owner.opaque) {
            named.keepInDescriptor(reference.descriptor(), reason);
        }
        if (resolved == null || receiver == null) {
            marker.missingMembers.note(body, pc, receiver);
            path.push(values.any, reference.resultSlots());
            return;
        }
        for (MarkListener listener : marker.listeners) {
            listener.called(body.live, pc, resolved.info);
        }
        Value result = values.any;
        MethodInfo bridge = marker.lowering().bridge(resolved.info, reference.descriptor());
        if (resolved.info.isStatic() != (opcode == INVOKESTATIC)) {
            marker.keep(resolved, reason);
        } else if (bridge != null) {
            result = invokeDirect(path, marker.states.of(bridge), reason);
        } else if (resolved.info.isNative()
                && !resolved.owner.opaque
                && !reference.descriptor().equals(resolved.info.descriptor())) {
            // A signature-polymorphic method (JVMS 2.9.3) declares other parameters than the call passes.
            marker.use(receiver.info, resolved.info, reason);
        } else if (opcode == INVOKESPECIAL && !resolved.info.isConstructor()) {
            result = invokeSpecial(path, receiver, resolved, reason);
        } else if (resolved.owner.opaque) {
            result = values.any;
        } else if (opcode == INVOKESTATIC || opcode == INVOKESPECIAL) {
            result = invokeDirect(path, resolved, reason);
        } else {
            VirtualCall call = marker.states.of(receiver, resolved);
            passArguments(path, call.arguments);
            marker.call(call, reason);
            result = call.result;
        }
        path.push(unlessAssumed(result, resolved.assumed, body, pc), reference.resultSlots());
    }

    private Value invokeSpecial(Path path, ClassState named, MethodState resolved, Reason reason) {
        var linker = marker.graph().linker();
        MethodInfo selected = linker.selectSpecial(path.body.method.owner.info, named.info, resolved.info);
        if (selected != resolved.info) {
            marker.keep(resolved, reason);
            for (int i = 0; selected != null && i < marker.listeners.length; i++) {
                marker.listeners[i].selected(resolved.info, selected);
            }
        }
        if (selected == null || selected.owner() != named.info) {
            for (MethodInfo witness : linker.selectionWitnesses(named.info, resolved.info, selected)) {
                marker.keep(witness, reason);
            }
        }
        return selected == null || selected.owner().isOpaque()
                ? values.any
                : invokeDirect(path, marker.states.of(selected), reason);
    }

    private Value invokeDirect(Path path, MethodState callee, Reason reason) {
        passArguments(path, callee.parameters);
        marker.live(callee, reason);
        return callee.result;
    }

    /** The arguments have just been dropped, and still lie above the top of the stack. */
    private void passArguments(Path path, Value[] parameters) {
        for (int slot = 0; slot < parameters.length; slot++) {
            values.flow(path.stack[path.depth + slot], parameters[slot]);
        }
    }

    void invokeDynamic(Path path, int pc) {
        Body body = path.body;
        ClassData data = body.code().data();
        int poolIndex = body.code().u2(pc + 1);
        UsedBy reason = new UsedBy(body.live, pc);
        CallSite site = CallSite.read(data, poolIndex);
        int sizes = Type.getArgumentsAndReturnSizes(site.descriptor());
        path.drop((sizes >> 2) - 1);
        // An opaque library's bootstraps call only what that library may call anyway, but a lambda is a new class.
        MethodInfo lowered = site.isLambda() || marker.graph().isClosedWorld()
                ? marker.lowering().lower(data, poolIndex)
                : null;
        bootstraps.useCallSite(site, lowered != null, reason);
        for (int i = 0; lowered != null && i < marker.listeners.length; i++) {
            marker.listeners[i].called(body.live, pc, lowered);
        }
        Value result = lowered == null ? values.any : invokeDirect(path, marker.states.of(lowered), reason);
        path.push(result, sizes & 3);
    }

    private Value unlessAssumed(Value value, @Nullable Integer assumed, Body body, int pc) {
        if (assumed == null || !body.folds) {
            return value;
        }
        body.assume(pc, assumed);
        return values.constant(assumed);
    }

    /** Fires once: by a later change the path is elsewhere. */
    private static final class Resumption implements Watcher {
        private final BodyScanner scanner;
        private @Nullable Path path;

        Resumption(BodyScanner scanner, Path path) {
            this.scanner = scanner;
            this.path = path;
        }

        @Override
        public void changed(Value source, Values values) {
            if (path != null && source.mayBeNonNull()) {
                scanner.resume(path);
                path = null;
            }
        }
    }
}
