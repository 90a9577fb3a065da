package java.util;

/** Runs tasks one after another, as Java SE's does. The library gives each a thread, and never a daemon. */
class TimerPatch {
    private final TimerQueue queue;

    public TimerPatch() {
        this(false);
    }

    public TimerPatch(boolean daemon) {
        this("Timer", daemon);
    }

    public TimerPatch(String name) {
        this(name, false);
    }

    public TimerPatch(String name, boolean daemon) {
        queue = new TimerQueue(name, daemon);
    }

    public void schedule(TimerTaskPatch task, long delay) {
        queue.schedule(task, fromNow(delay), 0, false);
    }

    public void schedule(TimerTaskPatch task, Date time) {
        queue.schedule(task, time.getTime(), 0, false);
    }

    public void schedule(TimerTaskPatch task, long delay, long period) {
        queue.schedule(task, fromNow(delay), checked(period), false);
    }

    public void schedule(TimerTaskPatch task, Date first, long period) {
        queue.schedule(task, first.getTime(), checked(period), false);
    }

    public void scheduleAtFixedRate(TimerTaskPatch task, long delay, long period) {
        queue.schedule(task, fromNow(delay), checked(period), true);
    }

    public void scheduleAtFixedRate(TimerTaskPatch task, Date first, long period) {
        queue.schedule(task, first.getTime(), checked(period), true);
    }

    public void cancel() {
        queue.cancel();
    }

    static long after(long time, long delay) {
        return time + delay < time ? Long.MAX_VALUE : time + delay;
    }

    private static long fromNow(long delay) {
        if (delay < 0) {
            throw new IllegalArgumentException("Negative delay.");
        }
        return after(System.currentTimeMillis(), delay);
    }

    private static long checked(long period) {
        if (period <= 0) {
            throw new IllegalArgumentException("Non-positive period.");
        }
        return period;
    }
}
