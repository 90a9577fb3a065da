package dev.winnow.cull.reach;

import dev.winnow.cull.graph.Code;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** A live method's code, and which of its instructions can run. */
public final class Body {
    /** Cutting branches out can lengthen code, and below this length it cannot outgrow a 16-bit jump. */
    private static final int MAX_FOLDED_LENGTH = 6000;

    private static final byte INSTRUCTION = 1;
    private static final byte BLOCK_START = 2;
    private static final byte BLOCK_QUEUED = 4;
    private static final byte REACHED = 8;
    private static final byte NULL_CHECKED = 16;
    private static final byte INTERFACE_CHECKED = 32;

    private final Code code;
    private final byte[] flags;
    private final boolean[] openHandlers;
    private int unreached;
    private @Nullable Map<Integer, Integer> assumed;

    final MethodState method;
    final Mark live;
    final References references;
    final boolean folds;

    /** Each slot holds all that is ever stored in it, so no block needs a second scan. */
    private final @Nullable Value[] locals;

    /** The operand stack at the start of each block that has one. */
    private @Nullable Map<Integer, Value[]> entryStacks;

    Body(MethodState method, Mark live, Code code, References references, boolean folds) {
        this.method = method;
        this.live = live;
        this.code = code;
        this.references = references;
        this.folds = folds && code.length() <= MAX_FOLDED_LENGTH;
        this.locals = Arrays.copyOf(method.parameters, Math.max(code.maxLocals(), method.parameters.length));
        this.flags = new byte[code.length()];
        this.openHandlers = new boolean[code.handlers()];
        findBlocks();
    }

    private void findBlocks() {
        for (int pc = 0; pc < flags.length; pc = code.next(pc)) {
            flags[pc] |= INSTRUCTION;
            unreached++;
            int opcode = code.u1(pc);
            if (Code.isJump(opcode)) {
                flags[code.jumpTarget(pc)] |= BLOCK_START;
            } else if (opcode == Opcodes.TABLESWITCH || opcode == Opcodes.LOOKUPSWITCH) {
                flags[code.defaultTarget(pc)] |= BLOCK_START;
                for (int i = code.cases(pc) - 1; i >= 0; i--) {
                    flags[code.caseTarget(pc, i)] |= BLOCK_START;
                }
            }
        }
        // With a block at the start of each try, the start of a block decides which handlers it can reach.
        for (int handler = 0; handler < code.handlers(); handler++) {
            flags[code.tryStart(handler)] |= BLOCK_START;
            flags[code.handlerStart(handler)] |= BLOCK_START;
        }
        flags[0] |= BLOCK_START;
    }

    public Code code() {
        return code;
    }

    /** Whether the code can be written out as it is. */
    public boolean isWhole() {
        return unreached == 0 && assumed == null;
    }

    public boolean isReached(int pc) {
        return (flags[pc] & REACHED) != 0;
    }

    /** Whether control comes to this instruction only with a null receiver, so that all it does is throw. */
    public boolean alwaysFailsOnNull(int pc) {
        return (flags[pc] & (NULL_CHECKED | REACHED)) == NULL_CHECKED;
    }

    /** Whether this calls a method of an interface that nothing implements, on a receiver that need not be null. */
    public boolean alwaysFailsOnInterface(int pc) {
        return (flags[pc] & (INTERFACE_CHECKED | REACHED)) == INTERFACE_CHECKED;
    }

    /** Whether any instruction that this entry of the exception table covers can run. */
    public boolean isHandlerOpen(int handler) {
        return openHandlers[handler];
    }

    /** The constant that a rule puts in place of this instruction's result. */
    public @Nullable Integer assumedResult(int pc) {
        return assumed == null ? null : assumed.get(pc);
    }

    void assume(int pc, Integer constant) {
        if (assumed == null) {
            assumed = new HashMap<>();
        }
        assumed.put(pc, constant);
    }

    void reach(int pc) {
        if ((flags[pc] & (INSTRUCTION | REACHED)) != INSTRUCTION) {
            throw new IllegalArgumentException(method.info + " jumps into the middle of an instruction");
        }
        flags[pc] |= REACHED;
        unreached--;
    }

    void stopAtNullCheck(int pc) {
        flags[pc] |= NULL_CHECKED;
    }

    void stopAtInterfaceCheck(int pc) {
        flags[pc] |= INTERFACE_CHECKED;
    }

    boolean startsBlock(int pc) {
        return (flags[pc] & BLOCK_START) != 0;
    }

    /** True the first time that it is called for a block. */
    boolean queueBlock(int pc) {
        boolean first = (flags[pc] & BLOCK_QUEUED) == 0;
        flags[pc] |= BLOCK_QUEUED;
        return first;
    }

    /** True the first time that it is called for an entry of the exception table. */
    boolean openHandler(int handler) {
        boolean first = !openHandlers[handler];
        openHandlers[handler] = true;
        return first;
    }

    Value local(int slot, Values values) {
        Value local = locals[slot];
        if (local == null) {
            local = values.empty('I');
            locals[slot] = local;
        }
        return local;
    }

    Value[] entryStack(int pc, int depth, Values values) {
        if (entryStacks == null) {
            entryStacks = new HashMap<>();
        }
        Value[] stack = entryStacks.get(pc);
        if (stack == null) {
            stack = new Value[depth];
            for (int i = 0; i < depth; i++) {
                stack[i] = values.empty('I');
            }
            entryStacks.put(pc, stack);
        }
        return stack;
    }
}
