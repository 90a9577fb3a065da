package dev.winnow.translate.bytecode;

import static org.objectweb.asm.Opcodes.*;

import dev.winnow.cull.trim.NullReceiver;
import dev.winnow.translate.bytecode.Bytecode.Handler;
import dev.winnow.translate.bytecode.Bytecode.Span;
import dev.winnow.translate.ir.Position;
import dev.winnow.translate.ir.SwitchTable;
import dev.winnow.translate.world.JavaType;
import dev.winnow.translate.world.Routine;
import dev.winnow.translate.world.World;
import java.util.List;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Turns ASM's list of instructions into {@link Bytecode}. */
final class Decoder {
    /** The instructions of a span that ends in a throw count for this fraction of their number. */
    private static final int COLD_DISCOUNT = 4;
    /** So many keys of a switch add one to a method's size. */
    private static final int KEYS_PER_INSTRUCTION = 4;

    private final World world;
    private final MethodNode method;
    private final boolean debug;
    private final AbstractInsnNode[] instructions;
    private final Bytecode code;
    private final OperandLinker linker;

    /** For each position in the list, one more than the number of the span that starts there, or zero. */
    private final int[] starts;

    private int spanCount;

    private Decoder(World world, Routine routine, MethodNode method, boolean debug) {
        this.world = world;
        this.method = method;
        this.debug = debug;
        instructions = method.instructions.toArray();
        starts = new int[instructions.length + 1];
        code = new Bytecode(routine, countInstructions(), method.maxLocals);
        code.maxStack = method.maxStack;
        linker = new OperandLinker(world, code);
    }

    static Bytecode decode(World world, Routine routine, MethodNode method, boolean debug) {
        Decoder decoder = new Decoder(world, routine, method, debug);
        if (!decoder.findSpans()) {
            decoder = new Decoder(world, routine, Subroutines.inline(routine, method), debug);
            decoder.findSpans();
        }
        return decoder.decode();
    }

    private int countInstructions() {
        int count = 0;
        for (AbstractInsnNode instruction : instructions) {
            count += instruction.getOpcode() >= 0 ? 1 : 0;
        }
        return count;
    }

    /** Gives up, with false, at a subroutine. */
    private boolean findSpans() {
        starts[0] = 1;
        for (TryCatchBlockNode handler : method.tryCatchBlocks) {
            markStart(handler.start);
            markStart(handler.end);
            markStart(handler.handler);
        }
        for (int i = 0; i < instructions.length; i++) {
            AbstractInsnNode instruction = instructions[i];
            int opcode = instruction.getOpcode();
            if (opcode < IFEQ || opcode > RETURN && opcode != ATHROW && opcode != IFNULL && opcode != IFNONNULL) {
                continue;
            }
            starts[i + 1] = 1;
            if (opcode == JSR) {
                return false;
            } else if (instruction instanceof JumpInsnNode jump) {
                markStart(jump.label);
            } else if (instruction instanceof TableSwitchInsnNode table) {
                markStarts(table.labels, table.dflt);
            } else if (instruction instanceof LookupSwitchInsnNode lookup) {
                markStarts(lookup.labels, lookup.dflt);
            }
        }
        for (int i = 0; i < starts.length; i++) {
            if (starts[i] != 0) {
                starts[i] = ++spanCount;
            }
        }
        return true;
    }

    private void markStart(LabelNode label) {
        starts[method.instructions.indexOf(label)] = 1;
    }

    private void markStarts(List<LabelNode> labels, LabelNode otherwise) {
        markStart(otherwise);
        for (LabelNode label : labels) {
            markStart(label);
        }
    }

    private int spanAt(LabelNode label) {
        return starts[method.instructions.indexOf(label)] - 1;
    }

    private Bytecode decode() {
        SourceNames names = new SourceNames(method);
        code.parameterNames = debug ? names.ofParameters() : null;
        int line = Position.NO_LINE;
        for (int i = 0; i <= instructions.length; i++) {
            if (starts[i] != 0) {
                code.spans.add(new Span(code.length));
            }
            if (i < instructions.length && instructions[i] instanceof LineNumberNode number) {
                line = number.line;
            } else if (i < instructions.length && instructions[i].getOpcode() >= 0) {
                code.lines[code.length] = line;
                code.names[code.length] = names.of(instructions[i], i);
                decode(instructions[i]);
            }
        }
        for (int i = 0; i < spanCount; i++) {
            code.spans.get(i).end = i + 1 < spanCount ? code.spans.get(i + 1).start : code.length;
        }
        for (TryCatchBlockNode handler : method.tryCatchBlocks) {
            JavaType type = handler.type == null ? null : world.find(handler.type);
            if (handler.type == null || type != null && !type.isUninhabited()) {
                code.handlers.add(
                        new Handler(spanAt(handler.start), spanAt(handler.end), spanAt(handler.handler), type));
            }
        }
        ArrayLiterals.collapse(code);
        StructuredLocks.convert(code);
        describeSpans();
        return code;
    }

    private void decode(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        switch (instruction.getType()) {
            case AbstractInsnNode.INSN -> {
                if (instruction instanceof NullReceiver receiver) {
                    code.add(Bytecode.USE_NULL, receiver.use().getOpcode(), null);
                    return;
                }
                boolean pushesInt = opcode >= ICONST_M1 && opcode <= ICONST_5;
                code.add(pushesInt ? SIPUSH : opcode, opcode - ICONST_0, null);
            }
            case AbstractInsnNode.INT_INSN -> {
                int operand = ((IntInsnNode) instruction).operand;
                if (opcode == NEWARRAY) {
                    code.add(MULTIANEWARRAY, 1, world.arrayOf("ZCFDBSIJ".charAt(operand - T_BOOLEAN)));
                } else {
                    code.add(SIPUSH, operand, null);
                }
            }
            case AbstractInsnNode.VAR_INSN -> {
                int variable = ((VarInsnNode) instruction).var;
                code.add(opcode, variable, null);
                if (opcode >= ISTORE) {
                    countAssignment(variable);
                }
            }
            case AbstractInsnNode.IINC_INSN -> {
                IincInsnNode increment = (IincInsnNode) instruction;
                code.add(IINC, increment.var, increment.incr);
                countAssignment(increment.var);
            }
            case AbstractInsnNode.JUMP_INSN -> code.add(opcode, spanAt(((JumpInsnNode) instruction).label), null);
            case AbstractInsnNode.TABLESWITCH_INSN -> {
                TableSwitchInsnNode table = (TableSwitchInsnNode) instruction;
                int[] keys = new int[table.labels.size()];
                for (int i = 0; i < keys.length; i++) {
                    keys[i] = table.min + i;
                }
                addSwitch(keys, table.labels, table.dflt);
            }
            case AbstractInsnNode.LOOKUPSWITCH_INSN -> {
                LookupSwitchInsnNode lookup = (LookupSwitchInsnNode) instruction;
                int[] keys = new int[lookup.keys.size()];
                for (int i = 0; i < keys.length; i++) {
                    keys[i] = lookup.keys.get(i);
                    if (i > 0 && keys[i] <= keys[i - 1]) {
                        throw code.invalid("the keys of a switch do not ascend");
                    }
                }
                addSwitch(keys, lookup.labels, lookup.dflt);
            }
            case AbstractInsnNode.LDC_INSN -> linker.constant(((LdcInsnNode) instruction).cst);
            case AbstractInsnNode.TYPE_INSN -> linker.type(opcode, ((TypeInsnNode) instruction).desc, 1);
            case AbstractInsnNode.MULTIANEWARRAY_INSN -> {
                MultiANewArrayInsnNode creation = (MultiANewArrayInsnNode) instruction;
                linker.type(opcode, creation.desc, creation.dims);
            }
            case AbstractInsnNode.FIELD_INSN -> linker.field((FieldInsnNode) instruction);
            case AbstractInsnNode.METHOD_INSN -> linker.method((MethodInsnNode) instruction);
            default -> throw new IllegalStateException(code.routine + ": opcode " + opcode + " was not lowered");
        }
    }

    private void countAssignment(int variable) {
        if (code.assignments[variable] < 2) {
            code.assignments[variable]++;
        }
    }

    private void addSwitch(int[] keys, List<LabelNode> labels, LabelNode otherwise) {
        int[] targets = new int[keys.length];
        for (int i = 0; i < targets.length; i++) {
            targets[i] = spanAt(labels.get(i));
        }
        code.size += keys.length / KEYS_PER_INSTRUCTION;
        code.add(LOOKUPSWITCH, 0, new SwitchTable(keys, targets, spanAt(otherwise)));
    }

    /** A span counts as part of a loop when it lies between a backward branch and its target. */
    private void describeSpans() {
        code.spans.get(0).predecessors++;
        for (Handler handler : code.handlers) {
            code.spans.get(handler.target()).predecessors++;
            code.spans.get(handler.target()).cold = true;
        }
        int loopStart = Integer.MAX_VALUE;
        for (int number = spanCount - 1; number >= 0; number--) {
            Span span = code.spans.get(number);
            for (int successor : Successors.of(code, number)) {
                code.spans.get(successor).predecessors++;
                if (successor <= number) {
                    loopStart = Math.min(loopStart, successor);
                    code.loops = true;
                }
            }
            span.inLoop = number >= loopStart;
            measure(span);
        }
    }

    private void measure(Span span) {
        int last = span.end > span.start ? code.opcodes[span.end - 1] : NOP;
        span.cold |= last == ATHROW;
        code.returns |= last >= IRETURN && last <= RETURN;
        code.returnsNew |= last == ARETURN && code.followsCreation(span.end - 1);
        code.size += (span.end - span.start) / (span.cold ? COLD_DISCOUNT : 1);
        for (int i = span.start; i < span.end && !span.cold; i++) {
            if (code.opcodes[i] >= INVOKEVIRTUAL && code.opcodes[i] <= INVOKESTATIC) {
                code.calls = true;
                code.waits |= (code.opcodes[i] == INVOKEVIRTUAL
                                ? code.targets(i).resolved()
                                : code.callee(i))
                        .waitsOrCollects();
            }
        }
    }
}
