package app;

/** Threads that hold an array only in their registers while another collects. */
class Registers {
    static volatile boolean done;
    static volatile int damaged;

    static void work() {
        while (!done) {
            int[] numbers = new int[40];
            for (int pass = 0; pass < 5000; pass++) {
                for (int i = 0; i < numbers.length; i++) {
                    numbers[i] += numbers[(i + 1) % numbers.length] & 1 | 1;
                }
            }
            damaged += numbers[0] == 5000 ? 0 : 1;
        }
    }

    static void run() throws Exception {
        Thread[] workers = {Main.start(Registers::work), Main.start(Registers::work)};
        for (int i = 0; i < 100; i++) {
            System.gc();
            Thread.sleep(2);
        }
        done = true;
        for (Thread worker : workers) {
            worker.join();
        }
        System.out.println("damaged " + damaged);
    }
}
