// For each optimisation, code that it applies to and code that only looks as if it did.
package app;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;

public class Main {
    interface Case {
        Object run() throws Exception;
    }

    /** Zero, but not to the translator. */
    static int zero;

    static void show(String name, Case body) {
        try {
            System.out.println(name + " " + body.run());
        } catch (Throwable e) {
            System.out.println(name + " throws " + e.getClass().getName());
        }
    }

    public static void main(String[] arguments) {
        zero = arguments.length;
        Checks.run();
        Loops.run();
        Calls.run();
        Escapes.run();
        Memory.run();
        Handlers.run();
    }

    static class Handlers {
        static int[] cache;

        static int leavesEarly(int mode) {
            int progress = 1;
            if (mode == 0) return progress;
            if (mode == 1) throw new IllegalStateException();
            if (mode == 2) return 1 / zero;
            progress = 12 / (mode - 3);
            try {
                if (mode == 4) throw new ArithmeticException();
                progress += 100;
                return progress / (mode - 5);
            } catch (ArithmeticException e) {
                if (mode == 5) throw new UnsupportedOperationException();
                return -progress;
            }
        }

        static int sharesItsEnd(int mode) {
            int result = mode;
            if (mode > 2) {
                try {
                    result = 10 / (mode - 3);
                } catch (ArithmeticException e) {
                    result = -1;
                }
            }
            if (mode % 2 == 0) throw new ArithmeticException();
            return result;
        }

        static int retries(int mode) {
            if (mode == 0) return 0;
            for (int attempt = 0; ; attempt++) {
                if (attempt == mode) return -attempt;
                try {
                    return 10 / (attempt / 3);
                } catch (ArithmeticException e) {
                    cache = new int[attempt];
                }
            }
        }

        static int eitherBranch(int mode) {
            if (mode == 0) return 0;
            if (mode % 2 == 0) {
                try {
                    return 1 / zero;
                } catch (ArithmeticException e) {
                    return 2;
                }
            }
            try {
                return (new int[zero])[mode];
            } catch (RuntimeException e) {
                return 3;
            }
        }

        static void run() {
            for (int i = 0; i < 7; i++) {
                int mode = i + zero;
                show("leaves early", () -> leavesEarly(mode));
                show("shares its end", () -> sharesItsEnd(mode));
                show("retries", () -> retries(mode));
                show("either branch", () -> eitherBranch(mode));
                show("outer handler stays", () -> (leavesEarly(zero) + retries(mode) + eitherBranch(mode)) / zero);
            }
        }
    }

    static class Checks {
        static int sumOfAll(int[] values) {
            int sum = 0;
            for (int i = 0; i < values.length; i++) {
                for (int j = i + 1; j < values.length; j++) {
                    sum += values[i] * values[j];
                }
            }
            return sum;
        }

        static int sumFrom(int[] values, int start) {
            int sum = 0;
            for (int i = start; i < values.length; i++) sum += values[i];
            return sum;
        }

        static int sumOfOther(int[] values, int[] other) {
            int sum = 0;
            for (int i = 0; i < values.length; i++) sum += other[i];
            return sum;
        }

        static int stepsEvenWhenOutside(int[] values) {
            int sum = 0;
            for (int i = Integer.MAX_VALUE - 1, rounds = 0; rounds < 4; i++, rounds++) {
                if (i < values.length) sum += values[i];
            }
            return sum;
        }

        static int changesArray(int[] values) {
            int sum = 0;
            for (int i = 0; i < values.length; i++) {
                if (i == 1) values = new int[1];
                sum += values[i];
            }
            return sum;
        }

        static int checkedOnOnePathOnly(int[] values, boolean check) {
            int first = check ? values.length : 0;
            return first + values[0];
        }

        static int checkedBeforeHandler(int[] values) {
            try {
                return values[3];
            } catch (RuntimeException e) {
                return values[3] + 1;
            }
        }

        static Object castAfterOtherTest(Object value) {
            return value instanceof Number ? (Integer) value : value instanceof String ? null : (String) value;
        }

        static void store(Object[] array, Object value) {
            array[0] = value;
        }

        static void run() {
            int[] three = {1, 2, 3};
            show("all", () -> sumOfAll(three));
            show("from", () -> sumFrom(three, zero - 1));
            show("other", () -> sumOfOther(three, new int[2]));
            show("overflow", () -> stepsEvenWhenOutside(three));
            show("changed", () -> changesArray(three));
            show("one path", () -> checkedOnOnePathOnly(zero == 0 ? null : three, zero != 0));
            show("handler", () -> checkedBeforeHandler(three));
            show("lower constant", () -> three[2] + three[-1]);
            show("higher constant", () -> three[2] + three[3]);
            show("new array", () -> (new int[2])[2]);
            show("too many for it", () -> {
                int[] filled = new int[zero + 2];
                filled[0] = filled[1] = filled[2] = 7;
                return filled[0];
            });
            show("cast down", () -> castAfterOtherTest(zero == 0 ? (Object) 5L : 5));
            show("cast else", () -> castAfterOtherTest(zero == 0 ? three : "text"));
            show("store", () -> {
                store(new String[1], zero == 0 ? three : "text");
                return "stored";
            });
            show("store between", () -> {
                Object[] from = {three};
                Number[] to = zero == 0 ? new Integer[1] : new Number[1];
                to[0] = 5L;
                return from.length;
            });
            show("literal", () -> Arrays.toString(new float[] {1.5f, -0f, Float.NaN, Float.MIN_VALUE, zero}));
        }
    }

    static class Loops {
        static class Late {
            static final int[] TABLE = new int[zero + 4];

            static { System.out.println("Late starts"); }
        }

        static class Grid {
            int[] row;
            int[][] rows;
        }

        static void copy(int[] from, int[] to, int start, int end, int shift, int back, int step) {
            for (int i = start; i < end; i += step) to[shift + i - back] += from[i];
        }

        static void upTo(int[] from, int[] to, int start, int last, int shift) {
            for (int i = start; i <= last; i++) to[i + shift] = from[i] + 1;
        }

        static int swapsField(Grid grid, int[] shorter) {
            int sum = 0;
            for (int i = 0; i < 4; i++) {
                sum += grid.row[i];
                if (i == 1) grid.row = shorter;
            }
            return sum;
        }

        static int swapsElement(Grid grid, Object[] alias, int[] shorter) {
            int sum = 0;
            for (int i = 0; i < 4; i++) {
                sum += grid.rows[0][i];
                if (i == 1) alias[0] = shorter;
            }
            return sum;
        }

        static int readsOnlySometimes(Object maybe, Grid grid, int[] values, int row) {
            int sum = 0;
            for (int i = 0; i < values.length; i++) {
                sum += values[i];
                if (maybe instanceof Grid) sum += ((Grid) maybe).row[i];
                if (grid != null && values[i] > 100) sum += grid.rows[row][i] + Late.TABLE[i];
            }
            return sum;
        }

        static void run() {
            int[] edges = {Integer.MIN_VALUE, -1, 0, 1, 3, 40, 41, Integer.MAX_VALUE};
            long hash = 0;
            for (int start : edges) {
                for (int end : edges) {
                    for (int shift : edges) {
                        for (int variant = 0; variant < 3 * edges.length; variant++) {
                            int other = edges[variant / 3];
                            int[] from = new int[40];
                            Arrays.fill(from, 3);
                            int[] to = other == 41 ? null : other % 2 == 0 ? from : new int[41];
                            try {
                                if (variant % 3 == 0) copy(from, to, start, end, shift, other, 1);
                                else if (variant % 3 == 1 && other != 0) copy(from, to, start, end, shift, 0, other);
                                else upTo(from, to, start, end, shift);
                            } catch (RuntimeException e) {
                                hash += e instanceof NullPointerException ? 1 : 2;
                            }
                            hash = hash * 31 + Arrays.hashCode(to);
                        }
                    }
                }
            }
            System.out.println("edges " + hash);
            Grid grid = new Grid();
            grid.row = new int[] {1, 2, 3, zero};
            grid.rows = new int[][] {grid.row};
            show("unread", () -> readsOnlySometimes(zero == 0 ? 7L : grid, zero == 0 ? null : grid, grid.row, 9));
            show("row outside", () -> readsOnlySometimes(grid, grid, grid.row, zero + 9));
            for (int i = 0; i < 2; i++) {
                show("read", () -> readsOnlySometimes(grid, grid, new int[] {1, 200}, zero));
            }
            show("field", () -> swapsField(grid, new int[3]));
            show("element", () -> swapsElement(grid, grid.rows, new int[] {5, 6, 7, 8}));
        }
    }

    static class Calls {
        static class Animal {
            String sound() { return "..."; }
        }

        static class Dog extends Animal {
            String sound() { return "woof"; }
        }

        static class Puppy extends Dog {}

        static class Fish extends Animal {}

        static class Wolf extends Dog {
            String sound() { return "howl"; }
        }

        static class Holder {
            List<String> always = new ArrayList<>();
            List<String> mostly = new ArrayList<>();
            Animal later = new Dog();
            Animal never;

            int ignoresThis() { return 1; }

            synchronized int fails() { return 1 / zero; }
        }

        static void replace(Holder holder) {
            holder.mostly = new LinkedList<>();
            holder.later = zero == 0 ? new Wolf() : new Fish();
        }

        static boolean holds(Object lock) {
            try {
                lock.notify();
                return true;
            } catch (IllegalMonitorStateException e) {
                return false;
            }
        }

        static int throwsInside(Object outer, Object inner) {
            synchronized (outer) {
                synchronized (inner) {
                    if (zero == 0) throw new IllegalStateException();
                    return 1;
                }
            }
        }

        static RuntimeException recursesOnlyToThrow(boolean stop) {
            if (stop) return null;
            throw recursesOnlyToThrow(zero != 0);
        }

        static void run() {
            show("guards", () -> {
                String all = "";
                for (Animal each : new Animal[] {new Animal(), new Dog(), new Puppy(), new Fish(), new Wolf()}) {
                    all += each.sound();
                }
                return all;
            });
            show("arrays select Object's", () -> {
                String all = "";
                for (Object each : new Object[] {new int[0], "text", new Dog()}) all += each.equals("text");
                return all;
            });
            show("fields", () -> {
                Holder holder = new Holder();
                replace(holder);
                holder.always.add("a");
                holder.mostly.add("b");
                String all = holder.later.sound() + (holder.mostly instanceof ArrayList) + (holder.never instanceof Dog);
                for (String each : holder.always) all += each;
                for (String each : holder.mostly) all += each;
                holder.always = null;
                return all + (holder.always instanceof ArrayList);
            });
            show("null receiver", () -> (zero == 0 ? null : new Holder()).ignoresThis());
            show("released", () -> {
                Holder holder = new Holder();
                Object other = new Object();
                String all = "";
                for (int i = 0; i < 2; i++) {
                    try {
                        all += i == 0 ? holder.fails() : throwsInside(holder, other);
                    } catch (RuntimeException e) {
                        all += holds(holder) + " " + holds(other) + " ";
                    }
                }
                return all;
            });
            show("cold recursion", () -> recursesOnlyToThrow(false));
        }
    }

    static class Escapes {
        static Point kept;

        static class Point {
            int x;
            byte small;
            Point next;

            Point(int x) { this.x = x; }

            Point plus(Point other) { return new Point(x + other.x); }

            synchronized int locked() { return x; }
        }

        static int staysLocal(int count) {
            int sum = 0;
            for (int i = 0; i < count; i++) {
                Point point = new Point(i).plus(new Point(1));
                if (i % 2 == 0) point.small += 200;
                sum += point.locked() + point.small;
            }
            return sum;
        }

        static int keepsThePrevious(int count) {
            Point previous = new Point(-1);
            int sum = 0;
            for (int i = 0; i < count; i++) {
                Point point = new Point(i);
                sum = sum * 7 + previous.x;
                previous = point;
            }
            return sum;
        }

        static int seenByHandler() {
            Point point = new Point(1);
            try {
                point.x = 2;
                point.x = 3 / zero;
            } catch (ArithmeticException e) {
                point.x += 10;
            }
            return point.x;
        }

        static int refersToItself() {
            Point point = new Point(4);
            point.next = point;
            point.next.x++;
            kept = new Point(5);
            return point.x + kept.x;
        }

        static class PeerOwner {
            static volatile boolean freed;
            long peer = zero + 1;

            @Override
            protected void finalize() { freed = true; }
        }

        static boolean use(long peer) throws InterruptedException {
            for (int i = 0; i < 3; i++) {
                System.gc();
                Thread.sleep(2);
            }
            return peer == 1 && !PeerOwner.freed;
        }

        static boolean usesPeer() throws InterruptedException {
            PeerOwner owner = new PeerOwner();
            return use(owner.peer);
        }

        static void run() {
            show("peer", Escapes::usesPeer);
            show("local", () -> staysLocal(zero + 5));
            show("previous", () -> keepsThePrevious(zero + 5));
            show("handler", Escapes::seenByHandler);
            show("itself", Escapes::refersToItself);
        }
    }

    static class Memory {
        static class Base {
            int count;
            boolean flag;
            int unread;
        }

        static class Derived extends Base {
            int count;
            short small;
            volatile double shared;
            volatile Object link;
        }

        static volatile boolean stop;
        static Derived first, second;

        static int aliases(Base base, Derived derived, int[] first, int[] second) {
            base.count = 1;
            derived.count = 2;
            first[0] = 3;
            ((Base) derived).count += 10;
            second[0] += 100;
            return base.count + derived.count + first[0];
        }

        static void run() {
            show("aliases", () -> {
                Derived derived = first = second = new Derived();
                int[] array = new int[1];
                derived.unread = 1;
                derived.flag = zero == 0;
                derived.small = (short) (zero - 1);
                derived.shared = zero - 0.5;
                derived.link = array;
                return aliases(first, second, array, (int[]) second.link) + " " + first.flag + derived.small + derived.shared
                        + (derived.link == array);
            });
            show("volatile", () -> {
                Thread spinner = new Thread(() -> {
                    while (!stop) {}
                });
                spinner.start();
                Thread.sleep(5);
                stop = true;
                spinner.join();
                return stop;
            });
            show("not fused", () -> {
                double nearOne = 1 + 0x1p-30 + zero;
                return nearOne * nearOne - (1 + 0x1p-29);
            });
        }
    }
}
