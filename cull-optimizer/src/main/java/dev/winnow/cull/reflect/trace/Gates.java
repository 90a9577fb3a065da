package dev.winnow.cull.reflect.trace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Actions that wait until something is known of their key. */
public final class Gates<K> {
    private final Set<K> open = new HashSet<>();
    private final Map<K, List<Runnable>> waiting = new HashMap<>();

    public void open(K key) {
        List<Runnable> actions = open.add(key) ? waiting.remove(key) : null;
        if (actions != null) {
            actions.forEach(Runnable::run);
        }
    }

    /** Runs the action as soon as the key is opened, which may be now. */
    public void when(K key, Runnable action) {
        if (open.contains(key)) {
            action.run();
        } else {
            waiting.computeIfAbsent(key, absent -> new ArrayList<>(2)).add(action);
        }
    }
}
