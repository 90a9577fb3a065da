package dev.winnow.cull.trim;

import dev.winnow.cull.graph.Code;
import dev.winnow.cull.lower.RemovedCode;
import dev.winnow.cull.reach.Body;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Takes the instructions that cannot run out of a method. Branches stay as they are, and where one leads to removed code
 * it finds a throw. So the remaining stack map frames stay true, and a wrong analysis fails loudly.
 */
final class Pruner {

    private Pruner() {}

    /**
     * @param method the body's instructions, one node each, with expanded frames or none
     * @param throwRemoved writes the code that stands for a removed branch
     * @param testsReceivers whether a call on an interface that nothing implements stays, to throw for a receiver that
     *     is not null. The interface may have been removed, so a class file tests for null and then throws as for a
     *     removed branch, which is an {@code IncompatibleClassChangeError} too
     */
    static void prune(MethodNode method, Body body, Consumer<MethodVisitor> throwRemoved, boolean testsReceivers) {
        Code code = body.code();
        boolean[] entered = successors(body);
        InsnList instructions = method.instructions;
        List<AbstractInsnNode> described = new ArrayList<>();
        int pc = 0;
        for (AbstractInsnNode node : instructions.toArray()) {
            if (node.getOpcode() < 0) {
                if (node instanceof FrameNode || node instanceof LineNumberNode) {
                    described.add(node);
                }
                continue;
            }
            if (body.isReached(pc)) {
                Integer assumed = body.assumedResult(pc);
                if (assumed != null) {
                    instructions.insert(node, replaceResult(node, assumed));
                }
            } else if (testsReceivers && body.alwaysFailsOnInterface(pc)) {
                instructions.insert(node, failure(true, throwRemoved));
            } else {
                if (entered[pc]) {
                    boolean mayHaveReceiver = body.alwaysFailsOnInterface(pc);
                    if (mayHaveReceiver) {
                        instructions.insertBefore(node, nullCheck((MethodInsnNode) node));
                    }
                    boolean nullReceiver = body.alwaysFailsOnNull(pc) && !mayHaveReceiver;
                    if (nullReceiver && testsReceivers) {
                        instructions.insertBefore(node, dropOperands(node));
                        instructions.insertBefore(node, new NullReceiver(node));
                    }
                    instructions.insertBefore(node, failure(nullReceiver, throwRemoved));
                } else {
                    described.forEach(instructions::remove);
                }
                instructions.remove(node);
            }
            described.clear();
            pc = code.next(pc);
        }
        dropEmptyRanges(method, body);
        method.maxStack = Math.min(method.maxStack + RemovedCode.STACK, 0xFFFF);
    }

    /** The instructions that a reached instruction, an open handler or the method's entry leads to. */
    private static boolean[] successors(Body body) {
        Code code = body.code();
        boolean[] entered = new boolean[code.length() + 1];
        entered[0] = true;
        for (int handler = 0; handler < code.handlers(); handler++) {
            entered[code.handlerStart(handler)] |= body.isHandlerOpen(handler);
        }
        for (int pc = 0; pc < code.length(); pc = code.next(pc)) {
            if (!body.isReached(pc)) {
                continue;
            }
            int opcode = code.u1(pc) == Code.WIDE ? code.u1(pc + 1) : code.u1(pc);
            if (Code.isJump(opcode)) {
                entered[code.jumpTarget(pc)] = true;
            } else if (opcode == Opcodes.TABLESWITCH || opcode == Opcodes.LOOKUPSWITCH) {
                entered[code.defaultTarget(pc)] = true;
                for (int i = code.cases(pc) - 1; i >= 0; i--) {
                    entered[code.caseTarget(pc, i)] = true;
                }
            }
            entered[code.next(pc)] |= fallsThrough(opcode);
        }
        return entered;
    }

    private static boolean fallsThrough(int opcode) {
        boolean leaves = opcode >= Opcodes.RET && opcode <= Opcodes.RETURN || opcode == Opcodes.ATHROW;
        return !leaves && opcode != Opcodes.GOTO && opcode != Code.GOTO_W;
    }

    private static InsnList failure(boolean nullReceiver, Consumer<MethodVisitor> throwRemoved) {
        MethodNode failure = new MethodNode();
        if (nullReceiver) {
            failure.visitInsn(Opcodes.ACONST_NULL);
            failure.visitInsn(Opcodes.ATHROW);
        } else {
            throwRemoved.accept(failure);
        }
        return failure.instructions;
    }

    /** It has no branch, so it needs no frame, and it calls nothing that may have been removed. */
    private static InsnList nullCheck(MethodInsnNode call) {
        InsnList check = dropOperands(call);
        check.add(new InsnNode(Opcodes.DUP));
        check.add(new InsnNode(Opcodes.MONITORENTER));
        check.add(new InsnNode(Opcodes.MONITOREXIT));
        return check;
    }

    /** Leaves the instruction's receiver on top of the stack. */
    private static InsnList dropOperands(AbstractInsnNode use) {
        Type[] operands = use instanceof MethodInsnNode call
                ? Type.getArgumentTypes(call.desc)
                : use.getOpcode() == Opcodes.PUTFIELD
                        ? new Type[] {Type.getType(((FieldInsnNode) use).desc)}
                        : new Type[0];
        InsnList pops = new InsnList();
        for (int i = operands.length - 1; i >= 0; i--) {
            pops.add(new InsnNode(operands[i].getSize() == 2 ? Opcodes.POP2 : Opcodes.POP));
        }
        return pops;
    }

    private static InsnList replaceResult(AbstractInsnNode node, int constant) {
        Type type = node instanceof FieldInsnNode field
                ? Type.getType(field.desc)
                : Type.getReturnType(((MethodInsnNode) node).desc);
        InsnList replacement = new InsnList();
        replacement.add(new InsnNode(Opcodes.POP));
        replacement.add(type.getSort() >= Type.ARRAY ? new InsnNode(Opcodes.ACONST_NULL) : new LdcInsnNode(constant));
        return replacement;
    }

    /** The JVM refuses a handler or local variable whose range holds no code. */
    private static void dropEmptyRanges(MethodNode method, Body body) {
        Map<LabelNode, Integer> positions = new IdentityHashMap<>();
        int position = 0;
        for (AbstractInsnNode node : method.instructions) {
            if (node instanceof LabelNode label) {
                positions.put(label, position);
            } else if (node.getOpcode() >= 0) {
                position++;
            }
        }
        List<TryCatchBlockNode> handlers = new ArrayList<>();
        for (int handler = 0; handler < method.tryCatchBlocks.size(); handler++) {
            TryCatchBlockNode block = method.tryCatchBlocks.get(handler);
            if (body.isHandlerOpen(handler)) {
                handlers.add(block);
            }
        }
        method.tryCatchBlocks = handlers;
        if (method.localVariables != null) {
            Set<List<Object>> ranges = new HashSet<>();
            method.localVariables.removeIf(variable -> {
                Integer start = positions.getOrDefault(variable.start, 0);
                Integer end = positions.getOrDefault(variable.end, 0);
                return start >= end || !ranges.add(List.of(start, end, variable.index));
            });
        }
        method.visibleLocalVariableAnnotations = null;
        method.invisibleLocalVariableAnnotations = null;
    }
}
