package app;

class Threads {
    static final Object LOCK = new Object();
    static volatile boolean go;
    static int runs, waiting, tickets, produced, consumed;
    static long total;

    static class Slow {
        static final int[] TABLE = fill();
    }

    static class Failing {
        static int value = fill().length / (runs - runs);
    }

    static int[] fill() {
        runs++;
        int[] table = new int[20];
        for (int i = 0; i < table.length; i++) {
            table[i] = i;
            Thread.yield();
        }
        System.gc();
        return table;
    }

    static void race(Main.Task task) throws InterruptedException {
        go = false;
        Thread[] threads = new Thread[8];
        for (int i = 0; i < threads.length; i++) {
            threads[i] = Main.start(() -> {
                while (!go) {
                    Thread.yield();
                }
                task.run();
            });
        }
        go = true;
        for (Thread thread : threads) {
            thread.join();
        }
    }

    static synchronized void add(long amount) {
        total += amount;
    }

    static void racingInitializers() throws Exception {
        race(() -> add(Slow.TABLE[19]));
        System.out.println("runs " + runs + ", total " + total);
        total = 0;
        race(() -> {
            try {
                add(Failing.value);
            } catch (ExceptionInInitializerError first) {
                add(100);
            } catch (NoClassDefFoundError later) {
                add(1);
            }
        });
        System.out.println("runs " + runs + ", total " + total);
    }

    static void waiting() throws Exception {
        // Each notify must wake a thread, or this hangs.
        Thread[] waiters = new Thread[6];
        for (int i = 0; i < waiters.length; i++) {
            waiters[i] = Main.start(() -> {
                synchronized (LOCK) {
                    while (tickets == 0) {
                        LOCK.wait();
                    }
                    tickets--;
                }
            });
        }
        for (int i = 0; i < waiters.length; i++) {
            synchronized (LOCK) {
                tickets++;
                LOCK.notify();
            }
            Thread.sleep(2);
        }
        for (Thread waiter : waiters) {
            waiter.join();
        }

        // A buffer of one, locked by a literal, which lives outside the heap.
        race(() -> {
            for (int i = 0; i < 400; i++) {
                synchronized ("buffer") {
                    boolean producer = waiting++ % 2 == 0;
                    while ((produced == consumed) != producer) {
                        "buffer".wait();
                    }
                    total += producer ? ++produced : -++consumed;
                    "buffer".notifyAll();
                }
            }
        });
        System.out.println("passed " + produced + " " + consumed + " " + total);

        synchronized (LOCK) {
            long start = System.nanoTime();
            LOCK.wait(30);
            System.out.println("timed out " + (System.nanoTime() - start >= 30_000_000) + " " + Thread.holdsLock(LOCK));
            Thread.currentThread().interrupt();
            Main.attempt("interrupted before wait", LOCK::wait);
            System.out.println("flag " + Thread.currentThread().isInterrupted());
            Thread.currentThread().interrupt();
            System.out.println("flag " + Thread.interrupted() + " " + Thread.interrupted());
            start = System.nanoTime();
            LOCK.wait(30);
            System.out.println("no stale wake-up " + (System.nanoTime() - start >= 30_000_000));
            Main.attempt("negative", () -> LOCK.wait(-1));
        }
        Thread.currentThread().interrupt();
        Main.attempt("interrupted before sleep", () -> Thread.sleep(0));
        Main.attempt("wait without the lock", LOCK::wait);
        Main.attempt("notifyAll without the lock", LOCK::notifyAll);

        // An interrupt does not end a wait for a monitor, and is still there afterwards.
        Thread blocked;
        synchronized (LOCK) {
            blocked = Main.start(() -> {
                synchronized (LOCK) {
                    Main.attempt("interrupted while blocked", () -> Thread.sleep(Long.MAX_VALUE));
                }
            });
            Thread.sleep(20);
            blocked.interrupt();
            Thread.sleep(20);
            System.out.println("still blocked " + blocked.isAlive());
        }
        blocked.join();
    }

    static void locals() throws Exception {
        ThreadLocal<int[]> shared = new ThreadLocal<>() {
            @Override
            protected int[] initialValue() {
                return new int[1];
            }
        };
        race(() -> {
            ThreadLocal<Integer> previous = new ThreadLocal<>();
            for (int i = 0; i < 500; i++) {
                ThreadLocal<Integer> brief = new ThreadLocal<>();
                brief.set(i);
                shared.get()[0] += previous.get() == null ? 1000 : i - previous.get();
                previous = brief;
            }
            add(shared.get()[0]);
            shared.remove();
            add(shared.get()[0]);
            shared.set(null);
            add(shared.get() == null ? 1 : 0);
        });
        System.out.println(total + " " + shared.get()[0]);
    }

    static void ends() throws Exception {
        Thread main = Thread.currentThread();
        System.out.println(main.getName() + " " + main.isAlive() + " " + main.getPriority());
        Thread failing = new Thread(() -> {
            throw new IllegalStateException("ends only its thread");
        });
        System.out.println(failing.getName() + " " + failing.isAlive());
        failing.start();
        failing.join();
        Main.attempt("second start", failing::start);
        for (int i = 0; i < 300; i++) {
            Main.start(() -> add(new int[100].length)).join();
        }
        Thread daemon = new Thread(() -> Main.attempt("daemon", () -> Thread.sleep(Long.MAX_VALUE)));
        daemon.setDaemon(true);
        daemon.start();
        Main.start(() -> {
            main.join();
            System.out.println("after main " + total);
        });
    }
}
