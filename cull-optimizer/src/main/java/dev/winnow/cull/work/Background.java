package dev.winnow.cull.work;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** One task on a thread of its own. Closing waits for it, so no work outlives the call that started it. */
public final class Background<T> implements AutoCloseable {
    private final CompletableFuture<T> outcome = new CompletableFuture<>();

    private Background() {}

    public static <T> Background<T> start(Supplier<T> task) {
        Background<T> background = new Background<>();
        new Thread(() -> background.run(task), "winnow-background").start();
        return background;
    }

    private void run(Supplier<T> task) {
        try {
            outcome.complete(task.get());
        } catch (RuntimeException | Error e) {
            outcome.completeExceptionally(e);
        }
    }

    /** Waits for the task, and throws what it threw. */
    public T result() {
        try {
            return outcome.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    @Override
    public void close() {
        if (!outcome.isDone()) {
            outcome.exceptionally(failure -> null).join();
        }
    }
}
