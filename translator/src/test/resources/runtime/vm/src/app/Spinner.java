package app;

import java.lang.ref.WeakReference;

/** A thread that spins, with the only strong reference to an object in a register, while another collects. */
class Spinner {
    static volatile Spinner handed;
    static volatile boolean spinning, taken, collected;
    static WeakReference<Spinner> watched;

    int value = 7;

    /** Calls nothing, so the compiler has no cause to put the object on the stack. */
    static int hold() {
        spinning = true;
        Spinner held;
        do {
            held = handed;
        } while (held == null);
        handed = null;
        taken = true;
        while (!collected) {}
        return held.value;
    }

    static void hand() {
        Spinner made = new Spinner();
        watched = new WeakReference<>(made);
        handed = made;
    }

    static void run() throws Exception {
        Thread holder = Main.start(() -> System.out.println("value " + hold()));
        while (!spinning) {
            Thread.sleep(1);
        }
        // A thread that has ended leaves no stale word behind.
        Main.start(Spinner::hand).join();
        while (!taken) {
            Thread.sleep(1);
        }
        System.gc();
        System.out.println("kept " + (watched.get() != null));
        collected = true;
        holder.join();
    }
}
