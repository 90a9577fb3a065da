package app;

import java.util.Arrays;

/** Threads that hold objects only in their registers while another collects. */
class Registers {
    static volatile boolean done, damaged;

    static void work() {
        Object[] here = new Object[64], there = new Object[64];
        for (int round = 0; !done; round++) {
            for (int i = 0; i < here.length; i++) {
                here[i] = new int[] {round + i + 1};
            }
            for (int turn = 0; turn < 1000; turn++) {
                System.arraycopy(here, 0, there, 0, here.length);
                Arrays.fill(here, null);
                Object[] emptied = here;
                here = there;
                there = emptied;
            }
            for (int i = 0; i < here.length; i++) {
                if (((int[]) here[i])[0] != round + i + 1) {
                    damaged = true;
                }
            }
        }
    }

    static void run() throws Exception {
        Thread[] workers = {Main.start(Registers::work), Main.start(Registers::work)};
        for (int i = 0; i < 200; i++) {
            System.gc();
            Thread.sleep(1);
        }
        done = true;
        for (Thread worker : workers) {
            worker.join();
        }
        System.out.println("damaged " + damaged);
    }
}
