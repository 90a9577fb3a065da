package dev.winnow.translate.bytecode;

import dev.winnow.cull.trim.NullReceiver;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** What one method's instructions name in the source, as {@link Bytecode#names} holds it. */
final class SourceNames {
    private record Scope(String name, int start, int end) {}

    private final int variableCount;
    private final Map<Integer, List<Scope>> scopes = new HashMap<>();

    SourceNames(MethodNode method) {
        variableCount = method.maxLocals;
        for (LocalVariableNode local :
                method.localVariables == null ? List.<LocalVariableNode>of() : method.localVariables) {
            scopes.computeIfAbsent(local.index, variable -> new ArrayList<>(2))
                    .add(new Scope(
                            local.name,
                            method.instructions.indexOf(local.start),
                            method.instructions.indexOf(local.end)));
        }
    }

    /** @param index the instruction's place in its list */
    @Nullable
    Object of(AbstractInsnNode instruction, int index) {
        if (instruction instanceof VarInsnNode access) {
            // A variable's scope begins after its first store.
            return ofVariable(access.var, access.getOpcode() >= Opcodes.ISTORE ? index + 1 : index);
        } else if (instruction instanceof IincInsnNode increment) {
            return ofVariable(increment.var, index);
        } else if (instruction instanceof FieldInsnNode field) {
            return new Bytecode.Named(field.owner, field.name, field.desc);
        } else if (instruction instanceof MethodInsnNode call) {
            return new Bytecode.Named(call.owner, call.name, call.desc);
        }
        return instruction instanceof NullReceiver receiver ? of(receiver.use(), index) : null;
    }

    @Nullable
    String[] ofParameters() {
        @Nullable String[] names = new String[variableCount];
        for (int variable = 0; variable < variableCount; variable++) {
            names[variable] = ofVariable(variable, 0);
        }
        return names;
    }

    private @Nullable String ofVariable(int variable, int index) {
        for (Scope scope : scopes.getOrDefault(variable, List.of())) {
            if (scope.start <= index && index <= scope.end) {
                return scope.name;
            }
        }
        return null;
    }
}
