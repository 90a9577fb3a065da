package dev.winnow.cull.work;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Runs numbered tasks on all cores. Plain threads, because a cold JVM takes long to start a fork-join pool. */
public final class Parallel {
    /** Fewer tasks than this do not repay starting a thread. */
    private static final int TASKS_PER_THREAD = 16;

    private Parallel() {}

    /**
     * Runs the task for each index below {@code count}, and returns when none is running any more. Of several
     * failures, the one with the lowest index is thrown, as it would be on one thread.
     */
    public static void forEach(int count, IntConsumer task) {
        forEach(count, count / TASKS_PER_THREAD, task);
    }

    /** As {@link #forEach(int, IntConsumer)} on at most so many threads, for tasks that each repay one. */
    public static void forEach(int count, int maxThreads, IntConsumer task) {
        Tasks tasks = new Tasks(count, task);
        int threads = Math.min(Runtime.getRuntime().availableProcessors(), maxThreads);
        List<Background<Tasks>> helpers = new ArrayList<>();
        while (helpers.size() < threads - 1) {
            helpers.add(Background.start(tasks::run));
        }
        tasks.run();
        helpers.forEach(Background::result);
        tasks.throwFailure();
    }

    private static final class Tasks {
        private final AtomicInteger next = new AtomicInteger();
        private final int count;
        private final IntConsumer task;
        private int failedIndex = Integer.MAX_VALUE;
        private @Nullable Throwable failure;

        Tasks(int count, IntConsumer task) {
            this.count = count;
            this.task = task;
        }

        Tasks run() {
            for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                try {
                    task.accept(index);
                } catch (RuntimeException | Error e) {
                    fail(index, e);
                }
            }
            return this;
        }

        /** Indexes are handed out in order, so every lower one has started and gets its chance to fail. */
        private synchronized void fail(int index, Throwable cause) {
            next.set(count);
            if (index < failedIndex) {
                failedIndex = index;
                failure = cause;
            }
        }

        synchronized void throwFailure() {
            if (failure instanceof RuntimeException exception) {
                throw exception;
            }
            if (failure instanceof Error error) {
                throw error;
            }
        }
    }
}
