package dev.winnow.translate.bytecode;

import static org.objectweb.asm.Opcodes.*;
import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.IALOAD;

import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.NullUse;
import dev.winnow.translate.ir.ValueKind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The operand stack, which exists only during translation. A long or double takes one entry. */
final class OperandStack {
    private static final Node[] EMPTY = {};

    private final Bytecode code;
    private final Node[] values;
    private final @Nullable Origin[] origins;
    private int depth;

    /** The instruction that is being parsed. */
    private int at;

    OperandStack(Bytecode code) {
        this.code = code;
        values = new Node[code.maxStack + 1];
        origins = new Origin[values.length + 1];
    }

    void moveTo(int instruction) {
        at = instruction;
    }

    /** What the instruction has popped still lies above the top, so those are the origins of its operands. */
    void push(Node value) {
        int opcode = code.opcodes[at];
        boolean readsArray = opcode == AALOAD || opcode == IALOAD;
        boolean isWorded = value.kind() == ValueKind.OBJECT || value.kind() == ValueKind.INT;
        origins[depth] = isWorded
                ? new Origin(
                        at,
                        readsArray || opcode == GETFIELD ? origins[depth] : null,
                        readsArray ? origins[depth + 1] : null)
                : null;
        values[depth++] = value;
    }

    /** The use, by the current instruction, of the value that it popped last. */
    NullUse useOfPopped() {
        return new NullMessage(code, at, origins[depth]);
    }

    Node pop(ValueKind kind) {
        return code.require(kind, values[--depth]);
    }

    Node peek(ValueKind kind) {
        return code.require(kind, values[depth - 1]);
    }

    /** The top values, deepest first, which are of the types with these descriptor characters. */
    Node[] pop(String types) {
        Node[] popped = types.isEmpty() ? EMPTY : new Node[types.length()];
        for (int i = popped.length - 1; i >= 0; i--) {
            popped[i] = pop(ValueKind.of(types.charAt(i)));
        }
        return popped;
    }

    Node[] contents() {
        return depth == 0 ? EMPTY : Arrays.copyOf(values, depth);
    }

    @Nullable
    Origin[] origins() {
        return Arrays.copyOf(origins, depth);
    }

    void reset(Node[] contents, @Nullable Origin[] theirOrigins) {
        System.arraycopy(theirOrigins, 0, origins, 0, contents.length);
        System.arraycopy(contents, 0, values, 0, contents.length);
        depth = contents.length;
    }

    /** Does one of the opcodes from {@code POP} to {@code SWAP}. */
    void shuffle(int opcode) {
        if (opcode == POP || opcode == POP2) {
            depth -= entries(depth, opcode - POP + 1);
        } else if (opcode == SWAP) {
            copyDown(entries(depth, 1), entries(depth - 1, 1));
            depth--;
        } else {
            int copied = entries(depth, opcode < DUP2 ? 1 : 2);
            copyDown(copied, entries(depth - copied, (opcode - DUP) % 3));
        }
    }

    /** Copies the top entries to below those that lie under them. */
    private void copyDown(int copied, int passed) {
        int start = depth - copied - passed;
        for (Object[] column : new Object[][] {values, origins}) {
            System.arraycopy(column, start, column, start + copied, passed + copied);
            System.arraycopy(column, depth, column, start, copied);
        }
        depth += copied;
    }

    /** How many entries below a depth fill so many of the JVM's slots. */
    private int entries(int top, int slots) {
        int count = 0;
        int filled = 0;
        for (; filled < slots; count++) {
            filled += values[top - 1 - count].kind().slots();
        }
        if (filled > slots) {
            throw code.invalid("an instruction splits a long or a double on the stack");
        }
        return count;
    }
}
