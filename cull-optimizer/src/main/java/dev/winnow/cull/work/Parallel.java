package dev.winnow.cull.work;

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
        Thread[] helpers = new Thread[Math.max(0, threads - 1)];
        for (int i = 0; i < helpers.length; i++) {
            helpers[i] = new Thread(tasks, "winnow-worker");
            helpers[i].start();
        }
        tasks.run();
        boolean interrupted = false;
        for (Thread helper : helpers) {
            while (helper.isAlive()) {
                try {
                    helper.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        tasks.throwFailure();
    }

    private static final class Tasks implements Runnable {
        private final AtomicInteger next = new AtomicInteger();
        private final int count;
        private final IntConsumer task;
        private int failedIndex = Integer.MAX_VALUE;
        private @Nullable Throwable failure;

        Tasks(int count, IntConsumer task) {
            this.count = count;
            this.task = task;
        }

        @Override
        public void run() {
            for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                try {
                    task.accept(index);
                } catch (RuntimeException | Error e) {
                    fail(index, e);
                }
            }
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
