package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.Code;
import dev.winnow.cull.graph.MethodInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.LimitExceededException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * For each instruction of one method, the instructions that produce its operands. Loads, stores and copies are seen
 * through.
 */
final class MethodBody {
    /** The analysis holds a frame for each instruction. A method that would need more slots is left unread. */
    private static final long MAX_FRAME_SLOTS = 20_000_000;

    private final MethodInfo method;
    private final Code code;
    private final MethodNode node;
    private final SourceValue[][] operands;
    private final int[] offsets;
    private @Nullable Map<AbstractInsnNode, List<AbstractInsnNode>> users;

    /** Stands as the producer of a parameter. The receiver, if there is one, is number 0. */
    static final class Parameter extends LabelNode {
        final int number;
        final Type type;

        Parameter(int number, Type type) {
            this.number = number;
            this.type = type;
        }
    }

    private MethodBody(MethodInfo method, Code code, MethodNode node) {
        this.method = method;
        this.code = code;
        this.node = node;
        this.operands = new SourceValue[node.instructions.size()][];
        this.offsets = new int[operands.length];
        int offset = 0;
        int index = 0;
        for (AbstractInsnNode instruction : node.instructions) {
            offsets[index++] = offset;
            if (instruction.getOpcode() >= 0) {
                offset = code.next(offset);
            }
        }
    }

    /** Returns null if the code is too large to analyse or would not pass the verifier. */
    static @Nullable MethodBody read(MethodInfo method, Code code) {
        if ((long) code.length() * (code.maxLocals() + code.maxStack()) > MAX_FRAME_SLOTS) {
            return null;
        }
        MethodNode node = new MethodNode(Opcodes.ASM9, method.access(), method.name(), method.descriptor(), null, null);
        ClassVisitor selector = new ClassVisitor(Opcodes.ASM9) {
            @Override
            public @Nullable MethodVisitor visitMethod(
                    int access, String name, String descriptor, String signature, String[] exceptions) {
                return name.equals(node.name) && descriptor.equals(node.desc) ? node : null;
            }
        };
        try {
            code.data().reader().accept(selector, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
            MethodBody body = new MethodBody(method, code, node);
            new Analyzer<>(body.new Recorder()).analyze(method.owner().name(), node);
            return body;
        } catch (AnalyzerException | LimitExceededException e) {
            return null;
        } catch (RuntimeException e) {
            throw code.data().blame(e);
        }
    }

    MethodInfo method() {
        return method;
    }

    Code code() {
        return code;
    }

    Iterable<AbstractInsnNode> instructions() {
        return node.instructions;
    }

    int indexOf(AbstractInsnNode instruction) {
        return instruction instanceof Parameter parameter
                ? -1 - parameter.number
                : node.instructions.indexOf(instruction);
    }

    /** The instruction that starts at a bytecode offset, unless it can never run. */
    @Nullable
    AbstractInsnNode at(int offset) {
        int index = Arrays.binarySearch(offsets, offset);
        if (index < 0) {
            return null;
        }
        // Labels share the offset of the instruction that follows them.
        while (index + 1 < offsets.length && offsets[index + 1] == offset) {
            index++;
        }
        return operands[index] == null ? null : node.instructions.get(index);
    }

    int operandCount(AbstractInsnNode instruction) {
        SourceValue[] values = operands[indexOf(instruction)];
        return values == null ? 0 : values.length;
    }

    /** The producers of an operand, in the order of the code. A call's receiver is its operand 0. */
    List<AbstractInsnNode> producers(AbstractInsnNode instruction, int operand) {
        if (operand >= operandCount(instruction)) {
            return List.of();
        }
        List<AbstractInsnNode> producers = new ArrayList<>();
        for (AbstractInsnNode producer : operands[indexOf(instruction)][operand].insns) {
            int position = producers.size();
            while (position > 0 && indexOf(producers.get(position - 1)) > indexOf(producer)) {
                position--;
            }
            producers.add(position, producer);
        }
        return producers;
    }

    @Nullable
    AbstractInsnNode soleProducer(AbstractInsnNode instruction, int operand) {
        boolean isSole =
                operand < operandCount(instruction) && operands[indexOf(instruction)][operand].insns.size() == 1;
        return isSole ? producers(instruction, operand).get(0) : null;
    }

    /** The instructions that take a producer's value as an operand, in the order of the code. */
    List<AbstractInsnNode> users(AbstractInsnNode producer) {
        if (users == null) {
            users = findUsers();
        }
        return users.getOrDefault(producer, List.of());
    }

    private Map<AbstractInsnNode, List<AbstractInsnNode>> findUsers() {
        Map<AbstractInsnNode, List<AbstractInsnNode>> found = new IdentityHashMap<>();
        for (int index = 0; index < operands.length; index++) {
            AbstractInsnNode user = node.instructions.get(index);
            for (int i = 0; operands[index] != null && i < operands[index].length; i++) {
                for (AbstractInsnNode producer : operands[index][i].insns) {
                    List<AbstractInsnNode> known = found.get(producer);
                    if (known == null) {
                        found.put(producer, new ArrayList<>(List.of(user)));
                    } else if (known.get(known.size() - 1) != user) {
                        known.add(user);
                    }
                }
            }
        }
        return found;
    }

    /** The analysis visits an instruction again whenever its operands grow, so the last record is the whole. */
    private final class Recorder extends SourceInterpreter {
        // Variables that hold a number or nothing are all alike, so that few frames change and the analysis ends soon.
        private final SourceValue unset = new SourceValue(1);
        private final SourceValue number = new SourceValue(1, new LabelNode());
        private final SourceValue wideNumber = new SourceValue(2, new LabelNode());
        private int parameters;

        Recorder() {
            super(Opcodes.ASM9);
        }

        private void record(AbstractInsnNode instruction, SourceValue... values) {
            operands[indexOf(instruction)] = values;
        }

        @Override
        public SourceValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
            return new SourceValue(type.getSize(), new Parameter(parameters++, type));
        }

        @Override
        public SourceValue newExceptionValue(TryCatchBlockNode block, Frame<SourceValue> frame, Type type) {
            return new SourceValue(1, block.handler);
        }

        @Override
        public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
            if (instruction.getOpcode() >= Opcodes.ISTORE && instruction.getOpcode() <= Opcodes.DSTORE) {
                return value.size == 1 ? number : wideNumber;
            }
            return value;
        }

        @Override
        public SourceValue newEmptyValue(int local) {
            return unset;
        }

        @Override
        public SourceValue merge(SourceValue first, SourceValue second) {
            if (first == second || first == unset) {
                return first;
            }
            // The verifier lets no instruction read a variable that is unset on some path.
            return second == unset ? unset : super.merge(first, second);
        }

        @Override
        public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
            record(instruction, value);
            return instruction.getOpcode() == Opcodes.IINC ? number : super.unaryOperation(instruction, value);
        }

        @Override
        public SourceValue binaryOperation(AbstractInsnNode instruction, SourceValue first, SourceValue second) {
            record(instruction, first, second);
            return super.binaryOperation(instruction, first, second);
        }

        @Override
        public SourceValue ternaryOperation(
                AbstractInsnNode instruction, SourceValue first, SourceValue second, SourceValue third) {
            record(instruction, first, second, third);
            return super.ternaryOperation(instruction, first, second, third);
        }

        @Override
        public SourceValue naryOperation(AbstractInsnNode instruction, List<? extends SourceValue> values) {
            record(instruction, values.toArray(new SourceValue[0]));
            return super.naryOperation(instruction, values);
        }
    }
}
