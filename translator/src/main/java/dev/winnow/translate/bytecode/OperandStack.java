package dev.winnow.translate.bytecode;

import static org.objectweb.asm.Opcodes.*;

import dev.winnow.translate.ir.Node;
import dev.winnow.translate.ir.ValueKind;
import java.util.Arrays;

/** The operand stack, which exists only during translation. A long or double takes one entry. */
final class OperandStack {
    private static final Node[] EMPTY = {};

    private final Bytecode code;
    private final Node[] values;
    private int depth;

    OperandStack(Bytecode code) {
        this.code = code;
        values = new Node[code.maxStack + 1];
    }

    void push(Node value) {
        values[depth++] = value;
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

    void reset(Node[] contents) {
        System.arraycopy(contents, 0, values, 0, contents.length);
        depth = contents.length;
    }

    /** Does one of the opcodes from {@code POP} to {@code SWAP}. */
    void shuffle(int opcode) {
        if (opcode == POP || opcode == POP2) {
            depth -= entries(depth, opcode - POP + 1);
        } else if (opcode == SWAP) {
            Node top = values[depth - entries(depth, 1)];
            values[depth - 1] = values[depth - 1 - entries(depth - 1, 1)];
            values[depth - 2] = top;
        } else {
            int copied = entries(depth, opcode < DUP2 ? 1 : 2);
            int passed = entries(depth - copied, (opcode - DUP) % 3);
            int start = depth - copied - passed;
            System.arraycopy(values, start, values, start + copied, passed + copied);
            System.arraycopy(values, depth, values, start, copied);
            depth += copied;
        }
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
