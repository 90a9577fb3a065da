package dev.winnow.translate.bytecode;

import static org.objectweb.asm.Opcodes.*;

import dev.winnow.translate.ir.Node;

/** The operand stack, which exists only during translation. A long or double takes one entry. */
final class OperandStack {
    private static final Node[] EMPTY = {};

    private final Node[] values;
    private int depth;

    OperandStack(int maxStack) {
        values = new Node[maxStack + 1];
    }

    void push(Node value) {
        values[depth++] = value;
    }

    Node pop() {
        return values[--depth];
    }

    Node peek() {
        return values[depth - 1];
    }

    /** The top values, deepest first. */
    Node[] pop(int count) {
        depth -= count;
        return count == 0 ? EMPTY : copy(depth, count);
    }

    Node[] contents() {
        return depth == 0 ? EMPTY : copy(0, depth);
    }

    private Node[] copy(int start, int count) {
        Node[] copy = new Node[count];
        System.arraycopy(values, start, copy, 0, count);
        return copy;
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
            Node top = pop();
            Node below = pop();
            push(top);
            push(below);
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
        for (int filled = 0; filled < slots; count++) {
            filled += values[top - 1 - count].kind().slots();
        }
        return count;
    }
}
