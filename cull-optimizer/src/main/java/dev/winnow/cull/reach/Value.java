package dev.winnow.cull.reach;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a variable, field or result can hold at any time: nothing yet, one constant, or anything. A reference is 0 when
 * null and 1 otherwise; longs and floating-point numbers are always anything.
 *
 * <p>A value only ever rises, so it changes at most twice, and the result does not depend on the order of the work.
 */
final class Value implements Watcher {
    static final long EMPTY = Long.MIN_VALUE;
    static final long ANY = Long.MAX_VALUE;
    static final int NULL = 0;
    static final int NOT_NULL = 1;

    private long state;
    /** The descriptor of a type narrower than int, which truncates what is stored in it. */
    private final char type;

    private @Nullable List<Watcher> watchers;

    Value(long state, char type) {
        this.state = state;
        this.type = type;
    }

    /** {@link #EMPTY}, {@link #ANY} or the constant. */
    long state() {
        return state;
    }

    boolean isAny() {
        return state == ANY;
    }

    boolean mayBeNonNull() {
        return state != EMPTY && state != NULL;
    }

    /** Joins a state into this value; true if that changed it. */
    boolean raise(long other) {
        if (other == EMPTY || other == state || state == ANY) {
            return false;
        }
        state = state == EMPTY && fits(other) ? other : ANY;
        return true;
    }

    private boolean fits(long constant) {
        return switch (type) {
            case 'Z' -> constant == (constant & 1);
            case 'B' -> constant == (byte) constant;
            case 'C' -> constant == (char) constant;
            case 'S' -> constant == (short) constant;
            default -> true;
        };
    }

    void watch(Watcher watcher) {
        if (state != ANY) {
            if (watchers == null) {
                watchers = new ArrayList<>(2);
            }
            watchers.add(watcher);
        }
    }

    void notifyWatchers(Values values) {
        List<Watcher> notified = watchers;
        if (notified != null) {
            if (state == ANY) {
                watchers = null;
            }
            for (int i = 0, count = notified.size(); i < count; i++) {
                notified.get(i).changed(this, values);
            }
        }
    }

    @Override
    public void changed(Value source, Values values) {
        values.raise(this, source.state);
    }
}
