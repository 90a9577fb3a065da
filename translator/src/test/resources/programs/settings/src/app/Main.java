// What a program sets or asks of the JVM, and numbers that Java SE fixes to the last bit.
package app;

import java.lang.ref.Cleaner;
import java.lang.reflect.Field;
import java.text.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.Supplier;
import java.util.logging.LogManager;

public class Main {
    public static class Manager extends LogManager {}

    static class Old implements Supplier<String> {
        public String get() { return "old"; }
    }

    static class Constants {
        static final Supplier<String> AGE = new Old();
    }

    static void show(Object... values) {
        System.out.println(Arrays.toString(values));
    }

    static int depth(int left) {
        return left == 0 ? 0 : 1 + depth(left - 1);
    }

    static void threads() throws Exception {
        FutureTask<Integer> deep = new FutureTask<>(() -> depth(1_000_000));
        new Thread(null, deep, "deep", (1 << 28) + 1).start();
        Thread sleeper = new Thread(new FutureTask<>(() -> { Thread.sleep(Long.MAX_VALUE); return 0; }));
        sleeper.start();
        while (sleeper.getState() == Thread.State.RUNNABLE || sleeper.getState() == Thread.State.BLOCKED) Thread.yield();
        show(deep.get(), sleeper.getState());
        sleeper.interrupt();
    }

    static void register(Cleaner cleaner, Runnable action) {
        cleaner.register(new Object(), action);
    }

    static boolean collectUntil(CountDownLatch done) throws Exception {
        for (int i = 0; i < 100; i++) {
            System.gc();
            if (done.await(100, TimeUnit.MILLISECONDS)) return true;
        }
        return false;
    }

    static void cleaning() throws Exception {
        CountDownLatch cleaned = new CountDownLatch(1);
        register(Cleaner.create(), cleaned::countDown);
        show(collectUntil(cleaned));
    }

    static void lambdas() throws Exception {
        Object reference = (Supplier<String> & java.io.Serializable) new Old()::get;
        java.lang.reflect.Method form = reference.getClass().getDeclaredMethod("writeReplace");
        form.setAccessible(true);
        show(((java.lang.invoke.SerializedLambda) form.invoke(reference)).getImplMethodName());
    }

    static void numbers() {
        Random random = new Random(1);
        long[] sums = new long[4];
        for (int i = 0; i < 100_000; i++) {
            double[] results = {
                random.nextGaussian(),
                StrictMath.log(Double.longBitsToDouble(random.nextLong() >>> 1 + i % 16)),
                StrictMath.log(Math.scalb(1 + random.nextGaussian() / (1 << i % 30), i % 5 - 2)),
                Math.hypot(i % 317, i / 317)
            };
            for (int j = 0; j < sums.length; j++) sums[j] = 31 * sums[j] + Double.doubleToLongBits(results[j]);
        }
        show(Arrays.toString(sums), StrictMath.log(0), StrictMath.log(-1), StrictMath.log(1), StrictMath.log(Double.MIN_VALUE));
    }

    static void constants() throws Exception {
        Field holder = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
        holder.setAccessible(true);
        sun.misc.Unsafe unsafe = (sun.misc.Unsafe) holder.get(null);
        Field age = Constants.class.getDeclaredField("AGE");
        show(Constants.AGE.get());
        unsafe.putObject(unsafe.staticFieldBase(age), unsafe.staticFieldOffset(age), (Supplier<String>) () -> "new");
        show(Constants.AGE.get());
    }

    public static void main(String[] arguments) throws Exception {
        System.setProperty("java.locale.providers", "COMPAT");
        System.setProperty("java.util.logging.manager", Manager.class.getName());
        show(NumberFormat.getCurrencyInstance(Locale.US).format(-3), LogManager.getLogManager().getClass());
        System.out.getClass().getMethod("println", String.class).invoke(System.out, "by reflection");
        show(Main.class.getResource("/pages//first.html").openConnection().getContentType());
        show("\u039f\u03a3...\u039a \u039f\u03a3.\u039a".toLowerCase(Locale.ROOT).chars().boxed().toList());
        threads();
        cleaning();
        lambdas();
        numbers();
        constants();
    }
}
