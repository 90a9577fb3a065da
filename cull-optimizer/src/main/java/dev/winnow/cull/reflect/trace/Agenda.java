package dev.winnow.cull.reflect.trace;

import java.util.ArrayDeque;
import java.util.Deque;

/** Work that is put off, in order, so that long chains of cause and effect need no recursion. */
public final class Agenda {
    private final Deque<Runnable> tasks = new ArrayDeque<>();

    public void later(Runnable task) {
        tasks.addLast(task);
    }

    public void run() {
        for (Runnable task; (task = tasks.pollFirst()) != null; ) {
            task.run();
        }
    }
}
