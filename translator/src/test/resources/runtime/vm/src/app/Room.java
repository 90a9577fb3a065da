package app;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;

/** Programs that fit into a heap of 32 MB on HotSpot, and one that fills it. */
class Room {
    static final Map<Integer, String> CACHE = new HashMap<>();
    static volatile Object sink;

    static void oneBufferAtATime() {
        long total = 0;
        for (int round = 0; round < 10; round++) {
            byte[] buffer = new byte[18 << 20];
            buffer[round] = 1;
            for (int i = 0; i < 100; i++) {
                total += buffer[i];
            }
        }
        System.out.println(total);
    }

    /** The survivors lie all over the heap. */
    static void bufferAfterSparseSurvivors() throws Exception {
        List<long[]> kept = new ArrayList<>();
        Main.start(() -> {
            long[][] rows = new long[160_000][];
            for (int i = 0; i < rows.length; i++) {
                rows[i] = new long[10];
            }
            for (int i = 0; i < rows.length; i += 200) {
                kept.add(rows[i]);
            }
        }).join();
        System.out.println(new byte[20 << 20].length + " " + kept.size());
    }

    static void sleepersThatUsedEverySize() throws Exception {
        CountDownLatch end = new CountDownLatch(1);
        for (int i = 0; i < 200; i++) {
            CountDownLatch done = new CountDownLatch(1);
            Main.start(() -> {
                try {
                    for (int size = 1; size < 16_000; size += size / 8 + 1) {
                        sink = new byte[size];
                    }
                } finally {
                    done.countDown();
                }
                end.await();
            });
            done.await();
        }
        end.countDown();
        System.out.println("all slept");
    }

    static void leak() {
        for (int i = 0; ; i++) {
            CACHE.put(i, "entry number " + i);
        }
    }
}
