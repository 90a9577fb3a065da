package java.util;

/** A task's place in its {@link TimerQueue}, whose lock guards it. */
abstract class TimerTaskPatch implements Runnable {
    long due;
    private long interval;
    private boolean atFixedRate;
    private volatile long lastDue;
    private volatile boolean refused;
    private volatile TimerQueue queue;

    void plan(TimerQueue queue, long due, long interval, boolean atFixedRate) {
        if (this.queue != null || refused) {
            throw new IllegalStateException("Task already scheduled or cancelled");
        }
        this.queue = queue;
        this.due = due;
        this.interval = interval;
        this.atFixedRate = atFixedRate;
    }

    /** False if the run that starts now is the only one. */
    boolean advance(long now) {
        lastDue = interval == 0 || atFixedRate ? due : now;
        due = TimerPatch.after(lastDue, interval);
        return interval > 0;
    }

    public boolean cancel() {
        refused = true;
        return queue != null && queue.remove(this);
    }

    public long scheduledExecutionTime() {
        return lastDue;
    }
}
