// Virtual threads that wait for each other, and checks of native access.
package app;

import java.util.concurrent.*;
import java.util.concurrent.locks.ReentrantLock;

public class Main {
    static void awaitParked(Thread thread) {
        while (thread.getState() != Thread.State.WAITING) Thread.yield();
    }

    public static void main(String[] arguments) throws Exception {
        BlockingQueue<String> queue = new LinkedBlockingQueue<>();
        FutureTask<String> taking = new FutureTask<>(queue::take);
        awaitParked(Thread.startVirtualThread(taking));
        queue.put("handed over");
        System.out.println(taking.get());

        ReentrantLock lock = new ReentrantLock();
        FutureTask<Boolean> locking = new FutureTask<>(() -> { lock.lock(); return lock.isHeldByCurrentThread(); });
        lock.lock();
        awaitParked(Thread.startVirtualThread(locking));
        lock.unlock();
        System.out.println(locking.get());

        try (ExecutorService tasks = Executors.newVirtualThreadPerTaskExecutor()) {
            System.out.println(tasks.submit(() -> tasks.submit(() -> Thread.currentThread().isVirtual()).get()).get());
        }
        Thread patient = Thread.startVirtualThread(() -> java.util.concurrent.locks.LockSupport.parkNanos(Long.MAX_VALUE));
        while (patient.getState() == Thread.State.RUNNABLE) Thread.yield();
        System.out.println(patient.getState());
        try {
            System.loadLibrary("absent");
        } catch (UnsatisfiedLinkError e) {
            System.out.println("no library");
        }
        if (arguments.length > 0) {
            // This cannot work, and must not fail the build.
            java.lang.foreign.MemorySegment.ofArray(new int[1]).set(java.lang.foreign.ValueLayout.JAVA_INT, 0, 4);
        }
    }
}
