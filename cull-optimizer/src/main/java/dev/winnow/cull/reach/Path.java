package dev.winnow.cull.reach;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The scan of one block, through its conditional jumps. It stops where a value decides that nothing can follow yet. */
final class Path {
    private static final int RECENT_SLOTS = 32;

    final Body body;
    final int start;
    int pc;
    boolean started;

    /** One entry for each slot, so a long or a double takes two. */
    Value[] stack = new Value[4];

    int depth;

    /** What this path last stored in the first local variables: more exact than all that they ever hold. */
    private @Nullable Value @Nullable [] recent;

    Path(Body body, int pc) {
        this.body = body;
        this.start = pc;
        this.pc = pc;
    }

    void push(Value value) {
        if (depth == stack.length) {
            stack = Arrays.copyOf(stack, depth * 2);
        }
        stack[depth++] = value;
    }

    void push(Value value, int slots) {
        for (int i = 0; i < slots; i++) {
            push(value);
        }
    }

    Value pop() {
        return stack[--depth];
    }

    void drop(int slots) {
        depth -= slots;
        if (depth < 0) {
            throw new IllegalArgumentException(body.method.info + " pops from an empty operand stack");
        }
    }

    /** Copies the top slots, and inserts the copy below that many more. */
    void duplicate(int slots, int skipped) {
        for (int i = 0; i < slots; i++) {
            push(stack[depth - slots]);
        }
        int bottom = depth - 2 * slots - skipped;
        System.arraycopy(stack, bottom, stack, bottom + slots, skipped);
        System.arraycopy(stack, depth - slots, stack, bottom, slots);
    }

    Value load(int slot, Values values) {
        Value stored = recent != null && slot < recent.length ? recent[slot] : null;
        return stored != null ? stored : body.local(slot, values);
    }

    void store(int slot, Value value, Values values) {
        values.flow(value, body.local(slot, values));
        if (slot < RECENT_SLOTS) {
            if (recent == null) {
                recent = new Value[Math.min(RECENT_SLOTS, body.code().maxLocals())];
            }
            recent[slot] = value;
        }
    }

    /** After a subroutine, which may have changed any local variable or operand. */
    void forget(Values values) {
        recent = null;
        Arrays.fill(stack, 0, depth, values.any);
    }
}
