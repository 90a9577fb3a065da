package app;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

// What must die is made on a thread that then ends, so that no stale word on a stack can keep it.
class Lifetimes {
    static final int COUNT = 1000;
    static int finalized, damaged;
    static volatile Resource revived;
    static volatile Object sink;

    static class Resource {
        final int number;
        final String label;

        Resource(int number) {
            this.number = number;
            label = "resource " + number;
        }

        @Override
        protected void finalize() {
            synchronized (Lifetimes.class) {
                finalized++;
                damaged += label.equals("resource " + number) ? 0 : 1;
            }
            if (number == 7) {
                revived = this;
            }
            if (number % 10 == 3) {
                throw new IllegalStateException("ends only this finalizer");
            }
        }
    }

    static class Heir extends Resource {
        Heir(int number) {
            super(number >= 0 ? number : refuse());
        }

        static int refuse() {
            throw new IllegalArgumentException();
        }
    }

    static synchronized int finalized() {
        return finalized;
    }

    static void collect() throws InterruptedException {
        System.gc();
        Thread.sleep(10);
    }

    static void finalizers() throws Exception {
        Resource kept = new Resource(-1);
        sink = kept;
        Main.start(() -> {
            Main.attempt("no constructor", () -> new Heir(Heir.refuse()));
            Main.attempt("not Object's constructor", () -> new Heir(-1));
            for (int i = 0; i < COUNT; i++) {
                Resource unused = i % 2 == 0 ? new Resource(i) : new Heir(i);
            }
        }).join();
        while (finalized() < COUNT || revived == null) {
            collect();
        }
        collect();
        System.out.println("revived " + revived.label);
        revived = null;
        collect();
        collect();
        System.out.println("finalized " + finalized() + ", damaged " + damaged + ", kept " + kept.label);
    }

    /** Looking at the referent leaves its address in a register, just before each collection. */
    static void polledReference() {
        WeakReference<Object> reference = new WeakReference<>(new int[10]);
        for (int i = 0; i < 20 && reference.get() != null; i++) {
            System.gc();
        }
        System.out.println("cleared " + (reference.get() == null));
        Map<Object, Object> map = watchedEntry();
        for (int i = 0; i < 20 && (key.get() != null || value.get() != null); i++) {
            System.gc();
            sink = map.isEmpty();
        }
        System.out.println("purged " + (value.get() == null));
    }

    static WeakReference<Object> key, value;

    /** Small enough to be inlined. */
    static Map<Object, Object> watchedEntry() {
        Object first = new Object(), second = new Object();
        key = new WeakReference<>(first);
        value = new WeakReference<>(second);
        Map<Object, Object> map = new WeakHashMap<>();
        map.put(first, second);
        return map;
    }

    static class Early {
        static Object replaced = new Object();
        static final Object[] SLOTS = {new int[1]};
    }

    /** Winnow could run that initializer during translation. */
    static void droppedStatic() throws Exception {
        List<WeakReference<Object>> references = new ArrayList<>();
        Main.start(() -> {
            references.add(new WeakReference<>(Early.replaced));
            references.add(new WeakReference<>(Early.SLOTS[0]));
            Early.replaced = Early.SLOTS[0] = null;
        }).join();
        collect();
        collect();
        System.out.println(references.get(0).get() + " " + references.get(1).get());
    }

    static void weakReferences() throws Exception {
        List<WeakReference<int[]>> references = new ArrayList<>();
        List<int[]> kept = new ArrayList<>();
        Main.start(() -> {
            for (int i = 0; i < COUNT; i++) {
                int[] referent = {i};
                references.add(new WeakReference<>(referent));
                if (i % 4 == 0) {
                    kept.add(referent);
                }
            }
        }).join();
        WeakReference<String> literal = new WeakReference<>("literal");
        while (alive(references) > kept.size()) {
            collect();
        }
        for (int i = 0; i < kept.size(); i++) {
            if (references.get(4 * i).get() != kept.get(i)) {
                System.out.println("lost " + i);
            }
        }
        System.out.println("alive " + alive(references) + " " + literal.get() + " " + new WeakReference<>(null).get());
        references.get(0).clear();
        System.out.println("cleared " + references.get(0).get() + " of " + kept.get(0).length);
    }

    static int alive(List<WeakReference<int[]>> references) throws InterruptedException {
        int[] count = {0};
        Main.start(() -> {
            for (WeakReference<int[]> reference : references) {
                count[0] += reference.get() == null ? 0 : 1;
            }
        }).join();
        return count[0];
    }

    static void outOfMemory() throws Exception {
        Main.attempt("huge", () -> sink = new long[Integer.MAX_VALUE - 8]);
        for (int length : new int[] {1, 500, 100_000, 1}) {
            Main.start(() -> {
                try {
                    for (sink = null; ; ) {
                        sink = new Object[] {sink, new long[length]};
                    }
                } catch (OutOfMemoryError e) {
                    sink = null;
                }
            }).join();
            Thread.sleep(20);
            System.out.println("recovered " + new byte[4 << 20].length);
        }
    }

    /** An old iterator stands for a stale pointer to a removed node. Far more passes through than the heap holds. */
    static void queues() {
        LinkedList<int[]> queue = new LinkedList<>();
        Map<Integer, int[]> cache = new LinkedHashMap<>();
        Iterator<?>[] stale = new Iterator<?>[2];
        long sum = 0;
        for (int i = 0; i < 200_000; i++) {
            int[] item = new int[100];
            item[0] = i;
            queue.add(item);
            cache.put(i, item);
            if (i == 5) {
                stale[0] = queue.listIterator(2);
                stale[1] = cache.keySet().iterator();
            } else if (i >= 10) {
                sum = sum * 31 + (i % 2 == 0 ? queue.poll() : queue.remove(0))[0] + cache.remove(i - 10)[0];
            }
        }
        sink = stale;
        System.out.println(sum + " " + queue.removeLast()[0] + " " + queue.remove(7)[0] + " " + queue.remove(2)[0]);
        System.out.println(queue.size() + " " + cache.remove(199_999)[0] + " " + cache.remove(0) + " " + cache.keySet());
        Main.attempt("empty", () -> new LinkedList<>().removeFirst());
        Main.attempt("beyond", () -> queue.remove(queue.size()));
    }

    /** The test watches the process, and ends it. */
    static void growAndShrink() throws Exception {
        Main.start(() -> {
            List<Object> all = new ArrayList<>();
            for (int i = 0; i < 100_000; i++) {
                byte[] locked = new byte[1000];
                synchronized (locked) {
                    all.add(locked);
                }
            }
            sink = all;
        }).join();
        System.out.println("grown");
        Thread.sleep(200);
        sink = null;
        while (true) {
            collect();
        }
    }
}
