package app;

import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/** More references than a pause has time for, which are read and made while the collector clears them. */
class References {
    static volatile boolean done;
    static volatile Object held = new int[1];

    static void run(int count) throws Exception {
        List<WeakReference<int[]>> early = new ArrayList<>();
        List<WeakReference<int[]>> late = new ArrayList<>();
        List<Reference<int[]>> phantoms = new ArrayList<>();
        List<int[]> kept = new ArrayList<>();
        ReferenceQueue<int[]> queue = new ReferenceQueue<>();
        Main.start(() -> {
            int[][] all = new int[count][];
            for (int i = 0; i < count; i++) {
                early.add(new WeakReference<>(all[i] = new int[] {i}));
            }
            for (int i = 0; i < count; i++) {
                late.add(new WeakReference<>(all[i], queue));
                phantoms.add(new PhantomReference<>(all[i], queue));
                if (i % 10 == 0) {
                    kept.add(all[i]);
                }
            }
            held = all;
        }).join();
        int[] faults = new int[2];
        Thread reader = Main.start(() -> {
            for (int i = 0; !done; i = (i + 7919) % count) {
                int[] first = early.get(i).get();
                int[] second = late.get(i).get();
                faults[0] += (first == null ? second == null && i % 10 != 0 : first == second && first[0] == i) ? 0 : 1;
            }
        });
        Thread maker = Main.start(() -> {
            while (!done) {
                int[] fresh = new int[1];
                faults[1] += new WeakReference<>(fresh).get() == fresh ? 0 : 1;
            }
        });
        held = null;
        System.gc();
        System.gc();
        done = true;
        reader.join();
        maker.join();
        for (int queued = 0; queued < 2 * (count - kept.size()); ) {
            if (queue.remove(50) == null) {
                System.gc();
            } else {
                queued++;
            }
        }
        System.gc();
        System.out.println(faults[0] + " " + faults[1] + " " + queue.remove(50) + " " + Lifetimes.alive(late));
        System.out.println(kept.size() + " " + phantoms.size());
    }
}
