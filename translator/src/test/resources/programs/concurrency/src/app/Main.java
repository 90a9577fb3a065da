package app;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.ref.*;
import java.nio.ByteOrder;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.stream.*;

/** What the JDK's classes need of a VM: variable handles, parking, the life of threads, and references. */
public class Main {
    boolean z;
    byte b;
    char c;
    short s;
    volatile int i;
    long j;
    float f;
    double d;
    String text;
    static long shared = 40;

    static void show(String what, Callable<?> action) {
        try {
            System.out.println(what + ": " + action.call());
        } catch (Throwable thrown) {
            System.out.println(what + " throws " + thrown.getClass().getName());
        }
    }

    static VarHandle field(String name, Class<?> type) throws ReflectiveOperationException {
        return MethodHandles.lookup().findVarHandle(Main.class, name, type);
    }

    static void handles() throws Exception {
        Main m = new Main();
        VarHandle z = field("z", boolean.class), b = field("b", byte.class), c = field("c", char.class);
        VarHandle s = field("s", short.class), i = field("i", int.class), j = field("j", long.class);
        VarHandle f = field("f", float.class), d = field("d", double.class), text = field("text", String.class);
        show("boolean", () -> z.compareAndSet(m, false, true) + " " + (boolean) z.getAndBitwiseXor(m, true) + m.z);
        show("byte", () -> (byte) b.getAndAdd(m, (byte) -129) + " " + (byte) b.getAndAdd(m, (byte) 3) + " " + b.get(m));
        show("char", () -> (int) (char) c.getAndSet(m, '\uffff') + " " + (int) c.getVolatile(m) + c.compareAndSet(m, '\uffff', 'a'));
        show("short", () -> (short) s.compareAndExchange(m, (short) 0, (short) -2) + " " + (long) s.getAcquire(m));
        show("int", () -> i.getAndAdd(m, Integer.valueOf(5)) + " " + (double) i.getOpaque(m) + " " + m.i);
        show("long", () -> (long) j.getAndAdd(m, -1) + " " + (long) j.getAndBitwiseAnd(m, 1L << 40) + " " + m.j);
        show("float", () -> (float) f.getAndAdd(m, 1.5f) + " " + f.compareAndSet(m, 1.5f, -0f) + f.compareAndSet(m, 0f, 1f));
        show("double", () -> { d.setRelease(m, 3); return (double) d.getAndAdd(m, .25) + " " + m.d; });
        show("object", () -> text.compareAndSet(m, null, "a") + " " + (String) text.getAndSet(m, "b") + m.text);
        show("wrong value", () -> text.getAndSet(m, (Object) 1));
        show("wrong holder", () -> text.get((Object) "m"));
        show("no holder", () -> text.get((Main) null));
        show("wrong coordinates", () -> text.get(m, 1));
        show("adding objects", () -> text.getAndAdd(m, "c"));
        show("no field", () -> field("i", long.class));
        VarHandle statics = MethodHandles.lookup().findStaticVarHandle(Main.class, "shared", long.class);
        show("static", () -> (long) statics.getAndAdd(2L) + " " + shared);
        VarHandle elements = MethodHandles.arrayElementVarHandle(Object[].class);
        show("element", () -> elements.compareAndSet(new String[2], 1, null, "x"));
        show("element past the end", () -> elements.get(new String[2], 2));
        show("wrong element", () -> elements.getAndSet(new String[2], 0, 1));
        byte[] bytes = {1, 2, -3, 4, 5, 6, 7, -8, 9};
        for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
            for (Class<?> type : List.of(short[].class, char[].class, int[].class, long[].class, float[].class, double[].class)) {
                VarHandle view = MethodHandles.byteArrayViewVarHandle(type, order);
                show("view", () -> { view.set(bytes, 0, view.get(bytes, 1)); return Arrays.toString(bytes) + view.get(bytes, 1).hashCode(); });
                show("view past the end", () -> view.get(bytes, 8));
            }
        }
    }

    static void await(Thread thread, Thread.State state) throws InterruptedException {
        while (thread.getState() != state) Thread.sleep(1);
        System.out.println(state);
    }

    static void threads() throws Exception {
        Object monitor = new Object();
        InheritableThreadLocal<String> inherited = new InheritableThreadLocal<>();
        inherited.set("inherited");
        AtomicBoolean go = new AtomicBoolean();
        ThreadGroup group = new ThreadGroup("workers");
        Thread thread = new Thread(group, () -> {
            while (!go.get()) LockSupport.park(monitor);
            synchronized (monitor) {
                show("sleep", () -> { Thread.sleep(100_000); return null; });
            }
            throw new IllegalStateException(inherited.get());
        }, "worker");
        thread.setUncaughtExceptionHandler((t, e) -> System.out.println(t.getName() + " " + e.getMessage()));
        await(thread, Thread.State.NEW);
        synchronized (monitor) {
            thread.start();
            await(thread, Thread.State.WAITING);
            System.out.println((LockSupport.getBlocker(thread) == monitor) + " " + group.activeCount() + " " + group.getParent().getName());
            go.set(true);
            LockSupport.unpark(thread);
            await(thread, Thread.State.BLOCKED);
        }
        await(thread, Thread.State.TIMED_WAITING);
        thread.interrupt();
        thread.join();
        await(thread, Thread.State.TERMINATED);
        show("second start", () -> { thread.start(); return null; });
        LockSupport.unpark(Thread.currentThread());
        Thread.sleep(1);
        LockSupport.park();
        Thread.currentThread().interrupt();
        LockSupport.park();
        System.out.println(Thread.interrupted() + " " + new Thread().getName() + " " + Thread.currentThread().getName());
    }

    static void pools() throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(4);
        ConcurrentHashMap<Integer, LongAdder> counts = new ConcurrentHashMap<>();
        ConcurrentLinkedQueue<int[]> queue = new ConcurrentLinkedQueue<>();
        ConcurrentSkipListSet<Integer> sorted = new ConcurrentSkipListSet<>();
        CyclicBarrier barrier = new CyclicBarrier(4);
        pool.invokeAll(Collections.nCopies(4, () -> {
            barrier.await();
            for (int n = 0; n < 5_000; n++) {
                counts.computeIfAbsent(n % 300, key -> new LongAdder()).increment();
                queue.add(new int[] {n});
                sorted.add(queue.poll()[0]);
            }
            return null;
        }));
        System.out.println(counts.values().stream().mapToLong(LongAdder::sum).sum() + " " + sorted.size());
        show("future", () -> CompletableFuture.supplyAsync(() -> 6, pool).thenCombine(CompletableFuture.supplyAsync(() -> 7), (x, y) -> x * y).get());
        show("timeout", () -> new CompletableFuture<>().orTimeout(5, TimeUnit.MILLISECONDS).join());
        show("parallel", () -> IntStream.range(0, 10_000).parallel().boxed().collect(Collectors.summingLong(n -> n)));
        pool.shutdown();
        System.out.println(pool.awaitTermination(1, TimeUnit.MINUTES));
    }

    static void references() throws Exception {
        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        Object kept = new Object();
        List<Reference<Object>> references = new ArrayList<>();
        CountDownLatch cleaned = new CountDownLatch(1);
        Thread maker = new Thread(() -> {
            references.add(new WeakReference<>(new Object(), queue));
            references.add(new PhantomReference<>(new Object(), queue));
            references.add(new SoftReference<>(kept, queue));
            references.add(new WeakReference<>(kept, queue));
            references.add(new WeakReference<>(new Object(), queue));
            references.get(4).clear();
            Cleaner.create().register(new Object(), cleaned::countDown);
        });
        maker.start();
        maker.join();
        Set<Integer> enqueued = new TreeSet<>();
        while (enqueued.size() < 2 || cleaned.getCount() > 0) {
            System.gc();
            for (Reference<?> dead; (dead = queue.remove(5)) != null; ) enqueued.add(references.indexOf(dead));
        }
        System.out.println(enqueued + " " + references.stream().map(reference -> reference.refersTo(null)).toList());
        Reference.reachabilityFence(kept);
        List<SoftReference<byte[]>> cache = new ArrayList<>();
        for (long size = 0; size < 2 * Math.min(Runtime.getRuntime().maxMemory(), 1 << 26); size += 1 << 20) {
            cache.add(new SoftReference<>(new byte[1 << 20]));
        }
        System.out.println(cache.get(cache.size() - 1).get().length);
    }

    public static void main(String[] arguments) throws Exception {
        handles();
        threads();
        pools();
        references();
    }
}
