package java.util;

/** The tasks of one timer, soonest first. Its thread runs only while there are any, so an idle timer holds nothing. */
final class TimerQueue implements Runnable {
    private final List<TimerTaskPatch> tasks = new ArrayList<>();
    private final String name;
    private final boolean daemon;
    private boolean running;
    private boolean cancelled;

    TimerQueue(String name, boolean daemon) {
        this.name = Objects.requireNonNull(name);
        this.daemon = daemon;
    }

    synchronized void schedule(TimerTaskPatch task, long time, long period, boolean atFixedRate) {
        if (cancelled) {
            throw new IllegalStateException("Timer already cancelled.");
        }
        task.plan(this, time, period, atFixedRate);
        insert(task);
        notify();
        if (!running) {
            ThreadPatch thread = new ThreadPatch(this, name);
            thread.setDaemon(daemon);
            thread.start();
            running = true;
        }
    }

    private void insert(TimerTaskPatch task) {
        int index = tasks.size();
        while (index > 0 && tasks.get(index - 1).due > task.due) {
            index--;
        }
        tasks.add(index, task);
    }

    synchronized boolean remove(TimerTaskPatch task) {
        notify();
        for (int i = 0; i < tasks.size(); i++) {
            if (tasks.get(i) == task) {
                tasks.remove(i);
                return true;
            }
        }
        return false;
    }

    synchronized void cancel() {
        cancelled = true;
        tasks.clear();
        notify();
    }

    /** Waits until a task is due, and plans its next run. Null once there is none. */
    private synchronized Runnable take() {
        while (!tasks.isEmpty()) {
            long now = System.currentTimeMillis();
            TimerTaskPatch task = tasks.get(0);
            if (task.due <= now) {
                tasks.remove(0);
                if (task.advance(now)) {
                    insert(task);
                }
                return task;
            }
            try {
                wait(task.due - now);
            } catch (InterruptedException leftOver) {
                // It was meant for a task.
            }
        }
        running = false;
        return null;
    }

    /** As in Java SE, an exception in one task ends the timer. */
    @Override
    public void run() {
        try {
            for (Runnable task = take(); task != null; task = take()) {
                task.run();
            }
        } catch (Throwable thrown) {
            cancel();
            throw thrown;
        }
    }
}
