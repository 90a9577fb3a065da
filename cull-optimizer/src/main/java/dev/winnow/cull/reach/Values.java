package dev.winnow.cull.reach;

import java.util.ArrayDeque;
import java.util.Deque;

/** Makes one run's values, and carries their changes to whatever watches them. */
final class Values {
    private final Deque<Value> changed = new ArrayDeque<>();

    final Value any = new Value(Value.ANY, 'I');

    /** A value that is only read. */
    Value constant(int constant) {
        return new Value(constant, 'I');
    }

    /** A value that others flow into. */
    Value empty() {
        return new Value(Value.EMPTY, 'I');
    }

    /** The value of a field or result whose descriptor starts with this character. */
    Value empty(char type) {
        return type == 'J' || type == 'D' || type == 'F' || type == 'V' ? any : new Value(Value.EMPTY, type);
    }

    void raise(Value value, long state) {
        if (value.raise(state)) {
            changed.add(value);
        }
    }

    /** From now on, the target holds whatever the source does. */
    void flow(Value source, Value target) {
        raise(target, source.state());
        if (!target.isAny()) {
            source.watch(target);
        }
    }

    void settle() {
        for (Value value = changed.poll(); value != null; value = changed.poll()) {
            value.notifyWatchers(this);
        }
    }
}
