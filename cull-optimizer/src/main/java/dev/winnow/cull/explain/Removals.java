package dev.winnow.cull.explain;

import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.Code;
import dev.winnow.cull.graph.Item;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.Body;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reachability;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Works out why an item, or a method's body, is not kept. */
final class Removals {
    /** An instruction of a live method that no run can get past. */
    private record DeadUse(MethodInfo method, int bytecodeOffset, boolean onNull) {}

    private final Reachability reachability;
    private final ClassGraph graph;
    private @Nullable Map<Item, DeadUse> deadUses;

    Removals(Reachability reachability) {
        this.reachability = reachability;
        this.graph = reachability.graph();
    }

    String reason(Item item) {
        if (!(item instanceof MethodInfo method)) {
            return "no live code uses it" + exceptInDeadBranch(deadUses().get(item));
        }
        if (method.name().equals("<clinit>")) {
            return "its class is never initialized";
        }
        if (method.isStatic() || method.isConstructor() || method.isAbstract()) {
            return "it is never called" + exceptInDeadBranch(deadUses().get(method));
        }
        boolean called = false;
        DeadUse deadUse = null;
        for (ClassInfo supertype : method.isVirtual() ? method.owner().supertypes() : List.of(method.owner())) {
            MethodInfo overridden = supertype.methodLike(method);
            if (overridden != null) {
                called |= supertype.isOpaque() || reachability.mark(overridden, Mark.Kind.CALLED) != null;
                deadUse = deadUse != null ? deadUse : deadUses().get(overridden);
            }
        }
        List<ClassInfo> instances = reachability.instantiatedSubtypes(method.owner());
        if (instances.isEmpty()) {
            String unused = called || deadUse != null ? "" : "it is never called, and ";
            return unused + "its class is never instantiated"
                    + exceptInDeadBranch(deadUses().get(method.owner()));
        }
        if (!called) {
            return "it is never called" + exceptInDeadBranch(deadUse);
        }
        for (ClassInfo instance : instances) {
            if (graph.linker().select(instance, method) == method) {
                return "it is never called on an instance of " + instance
                        + exceptInDeadBranch(deadUses().get(method));
            }
        }
        return "its class is never instantiated, and the subclasses that are override it";
    }

    private static String exceptInDeadBranch(@Nullable DeadUse use) {
        if (use == null) {
            return "";
        }
        return ", except in " + use.method() + " (" + Places.ofInstruction(use.method(), use.bytecodeOffset()) + "), "
                + (use.onNull() ? "on a reference that is always null" : "in a branch that is never taken");
    }

    private Map<Item, DeadUse> deadUses() {
        if (deadUses == null) {
            deadUses = new IdentityHashMap<>();
            for (Mark mark : reachability.marks()) {
                if (mark.kind() == Mark.Kind.LIVE && mark.item() instanceof MethodInfo method) {
                    for (Body body : reachability.bodies(method)) {
                        addDeadUses(method, body, deadUses);
                    }
                }
            }
        }
        return deadUses;
    }

    private void addDeadUses(MethodInfo method, Body body, Map<Item, DeadUse> uses) {
        Code code = body.code();
        for (int pc = 0; !body.isWhole() && pc < code.length(); pc = code.next(pc)) {
            Item used = body.isReached(pc) ? null : usedAt(code, pc);
            if (used != null) {
                uses.putIfAbsent(used, new DeadUse(method, pc, body.alwaysFailsOnNull(pc)));
            }
        }
    }

    private @Nullable Item usedAt(Code code, int pc) {
        int opcode = code.u1(pc);
        ClassData data = code.data();
        if (opcode == Opcodes.NEW) {
            return graph.findInProgram(data.className(code.u2(pc + 1)));
        }
        if (opcode < Opcodes.GETSTATIC || opcode > Opcodes.INVOKEINTERFACE) {
            return null;
        }
        int reference = code.u2(pc + 1);
        ClassInfo named = graph.findInProgram(data.className(data.referenceOwner(reference)));
        if (named == null) {
            return null;
        }
        String name = data.referenceName(reference);
        String descriptor = data.referenceDescriptor(reference);
        return opcode <= Opcodes.PUTFIELD
                ? graph.linker().resolveField(named, name, descriptor)
                : graph.linker().resolveMethod(named, name, descriptor);
    }
}
