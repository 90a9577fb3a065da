package java.lang;

/** The threads that are alive, but for those that native code started: nothing tells Java when they end. */
final class Threads {
    static final ThreadGroup MAIN_GROUP = ThreadGroupPatch.newMain();

    private static ThreadPatch newest;
    private static int count;
    private static int nonDaemons;
    private static int unnamed;
    private static long lastId;

    private Threads() {}

    static synchronized long nextId() {
        return ++lastId;
    }

    static synchronized int nextNumber() {
        return unnamed++;
    }

    static synchronized void add(ThreadPatch thread) {
        thread.nextAlive = newest;
        if (newest != null) {
            newest.previousAlive = thread;
        }
        newest = thread;
        count++;
        nonDaemons += thread.self().isDaemon() ? 0 : 1;
    }

    static synchronized void remove(ThreadPatch thread) {
        if (thread.previousAlive == null) {
            newest = thread.nextAlive;
        } else {
            thread.previousAlive.nextAlive = thread.nextAlive;
        }
        if (thread.nextAlive != null) {
            thread.nextAlive.previousAlive = thread.previousAlive;
        }
        thread.nextAlive = null;
        thread.previousAlive = null;
        count--;
        if (!thread.self().isDaemon() && --nonDaemons == 0) {
            Threads.class.notifyAll();
        }
    }

    /** The oldest first. */
    static synchronized Thread[] alive() {
        Thread[] threads = new Thread[count];
        int index = count;
        for (ThreadPatch thread = newest; thread != null; thread = thread.nextAlive) {
            threads[--index] = thread.self();
        }
        return threads;
    }

    static synchronized void awaitNonDaemons() {
        while (nonDaemons > 0) {
            try {
                Threads.class.wait();
            } catch (InterruptedException leftOver) {
                // It was meant for the main method.
            }
        }
    }
}
