package dev.winnow.cull.reach;

import java.util.ArrayDeque;
import java.util.Deque;

/** Makes one run's values, and carries their changes to whatever watches them. */
final class Values {
    private final Deque<Value> changed = new ArrayDeque<>();
    private final Value[] constants = new Value[Long.SIZE];

    final Value any = new Value(Constants.ANY, Value.FIXED);
    final Value notNull;

    Values() {
        for (int bit = 0; bit < constants.length; bit++) {
            constants[bit] = new Value(1L << bit, Value.FIXED);
        }
        notNull = constant(1);
    }

    /** 0 is null too. */
    Value constant(int constant) {
        return constants[Long.numberOfTrailingZeros(Constants.of(constant))];
    }

    /** A value that others flow into, of a type whose descriptor starts with this character. */
    Value empty(char type) {
        return type == 'J' || type == 'D' || type == 'F' || type == 'V' ? any : new Value(Constants.NONE, type);
    }

    void add(Value value, long set) {
        if (value.add(set) && value.isWatched()) {
            changed.add(value);
        }
    }

    /** From now on, the target holds whatever the source does. */
    void flow(Value source, Value target) {
        add(target, source.set());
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
