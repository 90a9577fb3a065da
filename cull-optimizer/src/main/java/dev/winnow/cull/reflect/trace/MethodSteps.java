package dev.winnow.cull.reflect.trace;

import static org.objectweb.asm.Opcodes.*;

import dev.winnow.cull.graph.ClassData;
import dev.winnow.cull.graph.ClassGraph;
import dev.winnow.cull.graph.Code;
import dev.winnow.cull.graph.MethodInfo;
import dev.winnow.cull.reach.StackEffects;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** One method's code as {@link Step}s, made in one pass that visits each instruction once. */
final class MethodSteps {
    /** With more joins than this, each variable has one join for the whole method. */
    private static final int MAX_JOINS = 100_000;

    final MethodInfo method;
    final Code code;
    final ClassData data;
    final List<Step> parameters = new ArrayList<>();
    final List<Step> returned = new ArrayList<>(1);

    /** The steps that name a member, by offset. */
    final Map<Integer, Step> references = new HashMap<>();

    MethodSteps(MethodInfo method, Code code) {
        this.method = method;
        this.code = code;
        this.data = code.data();
        try {
            new Pass().run();
        } catch (RuntimeException e) {
            throw data.blame(e);
        }
    }

    /** As {@link Step#type} has it. */
    static @Nullable String typeName(Type type) {
        return type.getSort() >= Type.ARRAY ? type.getInternalName() : null;
    }

    private record Frame(int offset, Step[] variables, List<Step> stack) {}

    private final class Pass {
        private final Step number = new Step(MethodSteps.this, Step.OTHER, 0, 0);

        /** For each offset, how many ways lead there other than from the instruction before. */
        private final int[] jumps;

        private final BitSet tryStarts = new BitSet();
        private final int[] stores;

        /** For a variable that is assigned once its value, and for any other a join of all that it is assigned. */
        private final Step[] anywhere;

        /** The variables that are followed along each path, and for each variable its place among them or -1. */
        private final List<Integer> followed = new ArrayList<>();

        private final int[] places;
        private final Map<Integer, Frame> entries = new HashMap<>();
        private final Deque<Frame> unvisited = new ArrayDeque<>();
        private Step[] variables = {};
        private List<Step> stack = new ArrayList<>();
        private int pc;
        private int block;

        Pass() {
            jumps = new int[code.length()];
            stores = new int[Math.max(code.maxLocals(), Type.getArgumentsAndReturnSizes(method.descriptor()) >> 2)];
            anywhere = new Step[stores.length];
            places = new int[stores.length];
        }

        void run() {
            int targets = survey();
            List<Type> types = new ArrayList<>(List.of(Type.getArgumentTypes(method.descriptor())));
            if (!method.isStatic()) {
                types.add(0, Type.getObjectType(method.owner().name()));
            }
            for (int i = 0, slot = 0; i < types.size(); slot += types.get(i++).getSize()) {
                stores[slot]++;
            }
            for (int slot = 0; slot < stores.length; slot++) {
                boolean follows = stores[slot] > 1 && (long) targets * (followed.size() + 1) < MAX_JOINS;
                places[slot] = follows ? followed.size() : -1;
                anywhere[slot] = stores[slot] > 1 ? step(Step.JOIN, 0, null) : null;
                if (follows) {
                    followed.add(slot);
                }
            }
            variables = new Step[followed.size()];
            Arrays.fill(variables, number);
            for (int i = 0, slot = 0; i < types.size(); slot += types.get(i++).getSize()) {
                parameters.add(step(Step.PARAMETER, 0, typeName(types.get(i))));
                parameters.get(i).number = i;
                store(slot, parameters.get(i));
            }
            jumpTo(0);
            visitAll();
            for (int handler = 0; handler < code.handlers(); handler++) {
                variables = new Step[followed.size()];
                Arrays.setAll(variables, place -> anywhere[followed.get(place)]);
                int caught = code.catchType(handler);
                stack = List.of(step(Step.OTHER, 0, caught == 0 ? "java/lang/Throwable" : data.className(caught)));
                jumpTo(code.handlerStart(handler));
                visitAll();
            }
        }

        /** Counts jumps and stores. With subroutines the paths are unclear, and so count as too many to follow. */
        private int survey() {
            int targets = 1;
            for (int at = 0; at < jumps.length; at = code.next(at)) {
                int opcode = code.u1(at);
                if (Code.isJump(opcode)) {
                    jumps[code.jumpTarget(at)]++;
                    targets += opcode == JSR || opcode == Code.JSR_W ? MAX_JOINS : 1;
                } else if (opcode == TABLESWITCH || opcode == LOOKUPSWITCH) {
                    for (int target : switchTargets(at)) {
                        jumps[target]++;
                        targets++;
                    }
                } else if (variableOpcode(at) == ASTORE) {
                    stores[variable(at)]++;
                }
                targets = Math.min(targets, MAX_JOINS);
            }
            for (int handler = 0; handler < code.handlers(); handler++) {
                jumps[code.handlerStart(handler)]++;
                tryStarts.set(code.tryStart(handler));
            }
            return targets + code.handlers();
        }

        private int[] switchTargets(int at) {
            int[] targets = new int[code.cases(at) + 1];
            Arrays.setAll(targets, i -> i == 0 ? code.defaultTarget(at) : code.caseTarget(at, i - 1));
            return targets;
        }

        /** The opcode, with the short and wide forms of loads and stores as the plain ones. */
        private int variableOpcode(int at) {
            int opcode = code.u1(at);
            if (opcode >= Code.ILOAD_0 && opcode <= Code.ALOAD_3) {
                return ILOAD + (opcode - Code.ILOAD_0) / 4;
            } else if (opcode >= Code.ISTORE_0 && opcode <= Code.ASTORE_3) {
                return ISTORE + (opcode - Code.ISTORE_0) / 4;
            }
            return opcode == Code.WIDE ? code.u1(at + 1) : opcode;
        }

        private int variable(int at) {
            int opcode = code.u1(at);
            if (opcode == ALOAD || opcode == ASTORE || opcode == Code.WIDE) {
                return opcode == Code.WIDE ? code.u2(at + 2) : code.u1(at + 1);
            }
            return (opcode - (opcode <= Code.ALOAD_3 ? Code.ILOAD_0 : Code.ISTORE_0)) % 4;
        }

        private void visitAll() {
            for (Frame frame; (frame = unvisited.poll()) != null; ) {
                variables = frame.variables.clone();
                stack = new ArrayList<>(frame.stack);
                block++;
                for (pc = frame.offset; execute(variableOpcode(pc)); ) {
                    pc = code.next(pc);
                    // A throw may leave out the rest, and a handler then goes on.
                    block += tryStarts.get(pc) ? 1 : 0;
                    if (jumps[pc] > 0) {
                        jumpTo(pc);
                        break;
                    }
                }
            }
        }

        private void jumpTo(int target) {
            Frame entry = entries.get(target);
            if (entry == null) {
                entry = new Frame(target, new Step[variables.length], new ArrayList<>());
                for (int i = 0; i < variables.length; i++) {
                    entry.variables[i] = step(Step.JOIN, 0, null);
                }
                for (int i = 0; i < stack.size(); i++) {
                    entry.stack.add(step(Step.JOIN, 0, null));
                }
                entries.put(target, entry);
                unvisited.add(entry);
            }
            for (int i = 0; i < variables.length; i++) {
                entry.variables[i].addOperand(variables[i]);
            }
            for (int i = 0; i < stack.size(); i++) {
                entry.stack.get(i).addOperand(stack.get(i));
            }
        }

        private void store(int slot, Step value) {
            value.isStored = true;
            if (stores[slot] == 1) {
                anywhere[slot] = value;
                return;
            }
            anywhere[slot].addOperand(value);
            if (places[slot] >= 0) {
                variables[places[slot]] = value;
            }
        }

        private Step load(int slot) {
            if (anywhere[slot] == null) {
                // The store is in a subroutine or a handler, which comes later.
                stores[slot]++;
                anywhere[slot] = step(Step.JOIN, 0, null);
            }
            return places[slot] >= 0 ? variables[places[slot]] : anywhere[slot];
        }

        /** False if control does not go on to the next instruction. */
        private boolean execute(int opcode) {
            switch (opcode) {
                case ALOAD -> stack.add(load(variable(pc)));
                case ASTORE -> store(variable(pc), pop());
                case ILOAD, FLOAD, LLOAD, DLOAD -> push(number, opcode == LLOAD || opcode == DLOAD ? 2 : 1);
                case ISTORE, FSTORE, LSTORE, DSTORE -> drop(opcode == LSTORE || opcode == DSTORE ? 2 : 1);
                case IINC -> {}
                case ACONST_NULL -> stack.add(step(opcode, 0, null));
                case ICONST_M1, ICONST_0, ICONST_1, ICONST_2, ICONST_3, ICONST_4, ICONST_5 ->
                    push(SIPUSH, 0, null, opcode - ICONST_0);
                case BIPUSH -> push(SIPUSH, 0, null, (byte) code.u1(pc + 1));
                case SIPUSH -> push(SIPUSH, 0, null, (short) code.u2(pc + 1));
                case LDC, Code.LDC_W -> push(LDC, 0, null, opcode == LDC ? code.u1(pc + 1) : code.u2(pc + 1));
                case Code.LDC2_W -> push(number, 2);
                case DUP, DUP_X1, DUP_X2 -> duplicate(1, opcode - DUP);
                case DUP2, DUP2_X1, DUP2_X2 -> duplicate(2, opcode - DUP2);
                case SWAP -> Collections.swap(stack, stack.size() - 2, stack.size() - 1);
                case AALOAD -> push(opcode, 2, ClassGraph.OBJECT, 0);
                case AASTORE -> step(opcode, 3, null);
                case NEW -> push(opcode, 0, className(), 0);
                case CHECKCAST -> push(opcode, 1, className(), 0);
                case INSTANCEOF -> push(opcode, 1, null, code.u2(pc + 1));
                case ANEWARRAY -> push(opcode, 1, "[" + Type.getObjectType(className()), 0);
                case MULTIANEWARRAY -> push(opcode, code.u1(pc + 3), className(), 0);
                case NEWARRAY -> stack.set(stack.size() - 1, number);
                case GETSTATIC, PUTSTATIC, GETFIELD, PUTFIELD -> access(opcode);
                case INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE, INVOKEDYNAMIC -> invoke(opcode);
                default -> {
                    if (opcode >= IFEQ && opcode <= RETURN || opcode == ATHROW || opcode >= IFNULL) {
                        return transfer(opcode);
                    }
                    drop(StackEffects.popped(opcode));
                    push(number, StackEffects.pushed(opcode));
                }
            }
            return true;
        }

        private boolean transfer(int opcode) {
            if (opcode == ARETURN) {
                returned.add(step(opcode, 1, null).operand(0));
            } else if (opcode == TABLESWITCH || opcode == LOOKUPSWITCH) {
                drop(1);
                for (int target : switchTargets(pc)) {
                    jumpTo(target);
                }
            } else if (Code.isJump(opcode)) {
                boolean isGoto = opcode == GOTO || opcode == Code.GOTO_W;
                int pushed = opcode == JSR || opcode == Code.JSR_W ? 1 : 0;
                drop(isGoto || pushed > 0 ? 0 : opcode >= IF_ICMPEQ && opcode <= IF_ACMPNE ? 2 : 1);
                push(number, pushed);
                jumpTo(code.jumpTarget(pc));
                drop(pushed);
                block++;
                return !isGoto && code.next(pc) < jumps.length;
            }
            return false;
        }

        private void access(int opcode) {
            Type type = Type.getType(data.referenceDescriptor(code.u2(pc + 1)));
            boolean reads = opcode == GETSTATIC || opcode == GETFIELD;
            // The object does not matter: a field stands for itself in all of them.
            Step value = reads ? null : stack.get(stack.size() - 1);
            drop((reads ? 0 : type.getSize()) + (opcode >= GETFIELD ? 1 : 0));
            Step step = reference(opcode, reads ? type : Type.VOID_TYPE);
            if (value != null) {
                step.addOperand(value);
            }
        }

        private void invoke(int opcode) {
            String descriptor = data.referenceDescriptor(code.u2(pc + 1));
            Type[] types = Type.getArgumentTypes(descriptor);
            Step[] operands = new Step[types.length + (opcode == INVOKESTATIC || opcode == INVOKEDYNAMIC ? 0 : 1)];
            for (int i = operands.length - 1, type = types.length - 1; i >= 0; i--, type--) {
                operands[i] = pop();
                drop(type < 0 ? 0 : types[type].getSize() - 1);
            }
            Step step = reference(opcode, Type.getReturnType(descriptor));
            for (Step operand : operands) {
                step.addOperand(operand);
            }
        }

        private Step reference(int opcode, Type result) {
            Step step = step(opcode, 0, typeName(result));
            step.number = code.u2(pc + 1);
            references.put(pc, step);
            push(step, result.getSize());
            return step;
        }

        private String className() {
            return data.className(code.u2(pc + 1));
        }

        private Step step(int opcode, int operands, @Nullable String type) {
            Step step = new Step(MethodSteps.this, opcode, pc, block);
            step.type = type;
            for (int i = stack.size() - operands; i < stack.size(); i++) {
                step.addOperand(stack.get(i));
            }
            drop(operands);
            return step;
        }

        private void push(int opcode, int operands, @Nullable String type, int stepNumber) {
            Step step = step(opcode, operands, type);
            step.number = stepNumber;
            stack.add(step);
        }

        private void push(Step value, int slots) {
            for (int i = 0; i < slots; i++) {
                stack.add(value);
            }
        }

        private void duplicate(int slots, int below) {
            int size = stack.size();
            stack.addAll(size - slots - below, List.copyOf(stack.subList(size - slots, size)));
        }

        private Step pop() {
            return stack.remove(stack.size() - 1);
        }

        private void drop(int slots) {
            for (int i = 0; i < slots; i++) {
                pop();
            }
        }
    }
}
