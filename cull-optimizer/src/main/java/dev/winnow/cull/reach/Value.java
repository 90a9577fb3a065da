package dev.winnow.cull.reach;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Constants} that a variable, field or result can hold at any time. Longs and floating-point numbers can
 * hold anything.
 *
 * <p>The set only ever grows, so the work is bounded and its order does not change the result.
 */
final class Value implements Watcher {
    /** The type of a value that never changes. */
    static final char FIXED = '=';

    private long set;
    private final char type;
    private @Nullable List<Watcher> watchers;

    /** @param type the first character of its descriptor, or {@link #FIXED} */
    Value(long set, char type) {
        this.set = set;
        this.type = type;
    }

    long set() {
        return set;
    }

    boolean isAny() {
        return set == Constants.ANY;
    }

    boolean mayBeNonNull() {
        return (set & ~Constants.NULL) != 0;
    }

    /** True if that changed the value. */
    boolean add(long more) {
        if ((more & ~set) == 0) {
            return false;
        }
        set = Constants.storedAs(type, set | more);
        return true;
    }

    void watch(Watcher watcher) {
        if (type != FIXED && !isAny()) {
            if (watchers == null) {
                watchers = new ArrayList<>(2);
            }
            watchers.add(watcher);
        }
    }

    boolean isWatched() {
        return watchers != null;
    }

    void notifyWatchers(Values values) {
        List<Watcher> notified = watchers;
        if (notified != null) {
            if (isAny()) {
                watchers = null;
            }
            for (int i = 0, count = notified.size(); i < count; i++) {
                notified.get(i).changed(this, values);
            }
        }
    }

    @Override
    public void changed(Value source, Values values) {
        values.add(this, source.set);
    }
}
