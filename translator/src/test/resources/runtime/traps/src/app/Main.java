// Each scenario does what Codename One's iOS port does. The heap is small, so memory that is freed is soon reused.
package app;

import java.lang.ref.WeakReference;

public class Main {
    static volatile Object sink;
    static volatile boolean done;
    static int delivered;

    static final class Node {
        Node next;
        Object item;
        Object[] items = new Object[3000];
    }

    static native String blockHolding();
    static native boolean isBlocked();
    static native void unblock();
    static native int interruptedSleeps();
    static native void keepInGlobal(Object object);
    static native Object fromGlobal();
    static native void keepInHeapBlock(Object object);
    static native Object fromHeapBlock();
    static native void makeImmortal(Object object);
    static native int sumThroughDataPointer(int length);
    static native void fillWithNewStrings(Object[] array);
    static native void swapRows(Object[][] rows);
    static native void moveThroughMembers(Node first);
    static native int notifyWithBorrowedState(Object monitor);
    static native void show(Object object);
    static native void lendState(int calls);
    static native void joinBorrower();
    static native void takeOverSignals();
    static native void raiseSignal(boolean segmentationFault);
    static native void raiseOnNativeThread();
    static native void leaveAllocationsOpen();
    static native void stopCollector();
    static native void runOnShortThreads(int count);
    static native int callFailing();
    static native int callFailingOnNativeThread();
    static native int overflowOnSmallStack();
    static native int useElementMacros(int[] array, int index);

    /** Allocates several times the heap's size, in the sizes that the scenarios keep. */
    static void churn() {
        for (int i = 0; i < 150_000; i++) {
            sink = i % 8 == 0 ? new int[1000] : "filler " + i;
        }
    }

    /** Lets every grace period run out: they are shortest while native code is shown much memory. */
    static void outlastGrace() {
        for (int period = 0; period < 3; period++) {
            for (int i = 0; i < 5; i++) {
                show(new byte[14 << 20]);
            }
            try {
                Thread.sleep(260);
            } catch (InterruptedException e) {
                throw new RuntimeException(e);
            }
            System.gc();
        }
        churn();
    }

    static synchronized void deliver(String text) {
        try {
            Integer.parseInt(text);
        } catch (NumberFormatException e) {
            delivered += e.getMessage().contains(text) ? 1 : 0;
        }
    }

    static synchronized int fail() {
        throw new IllegalStateException("from a callback");
    }

    static int descend(int depth) {
        return descend(depth + 1) + 1;
    }

    static int overflow() {
        try {
            return descend(0);
        } catch (StackOverflowError e) {
            return 1;
        }
    }

    /** What it makes leaves no trace on any stack. */
    static void elsewhere(Runnable task) throws InterruptedException {
        Thread thread = new Thread(task);
        thread.start();
        thread.join();
    }

    static void blocked() throws InterruptedException {
        Thread thread = new Thread(() -> System.out.println(blockHolding()));
        thread.start();
        while (!isBlocked()) {
            Thread.sleep(1);
        }
        outlastGrace();
        unblock();
        thread.join();
    }

    static void sleeping() throws InterruptedException {
        Thread thread = new Thread(() -> {
            System.out.println("sleeps cut short " + interruptedSleeps());
            done = true;
        });
        thread.start();
        while (!done) {
            churn();
        }
    }

    static void graceEnds() throws InterruptedException {
        elsewhere(() -> {
            Object shown = new int[3];
            show(shown);
            sink = new WeakReference<>(shown);
        });
        WeakReference<?> reference = (WeakReference<?>) sink;
        outlastGrace();
        System.out.println("left " + reference.get());
    }

    static void immortal() throws InterruptedException {
        elsewhere(() -> {
            Object kept = new StringBuilder("immortal");
            makeImmortal(kept);
            keepInHeapBlock(kept);
        });
        outlastGrace();
        System.out.println(fromHeapBlock());
    }

    static void withoutBarriers() throws InterruptedException {
        Object[] array = new Object[3];
        Object[][] rows = {new Object[1], new Object[3000]};
        System.gc();
        elsewhere(() -> {
            fillWithNewStrings(array);
            rows[0][0] = new StringBuilder("moved");
            swapRows(rows);
        });
        churn();
        outlastGrace();
        System.out.println(array[0] + ", " + array[2] + ", " + rows[1][0]);
    }

    /** Native code sees only the first node. The last is old, and far from the one that Java stores into. */
    static void throughMembers() throws InterruptedException {
        Node first = new Node();
        Node last = first;
        for (int i = 0; i < 100; i++) {
            last = last.next = new Node();
        }
        System.gc();
        elsewhere(() -> {
            first.next.item = new StringBuilder("member");
            first.next.items[0] = new StringBuilder("element");
            moveThroughMembers(first);
        });
        churn();
        System.out.println(last.item + ", " + last.items[2999]);
    }

    static void borrowedState() {
        lendState(20_000);
        for (int i = 0; i < 20_000; i++) {
            deliver("own " + i);
        }
        joinBorrower();
        System.out.println("delivered " + delivered);
    }

    static void signals() throws InterruptedException {
        takeOverSignals();
        Thread collecting = new Thread(Main::churn);
        collecting.start();
        for (int i = 0; i < 4; i++) {
            try {
                raiseSignal(i < 2);
            } catch (RuntimeException e) {
                System.out.print(e.getClass().getSimpleName() + " ");
            }
        }
        raiseOnNativeThread();
        collecting.join();
        System.out.println("and on");
    }

    static void exceptions() throws InterruptedException {
        try {
            callFailing();
        } catch (IllegalStateException e) {
            System.out.print(e.getMessage() + ", ");
        }
        System.out.print("unhandled gives " + callFailingOnNativeThread() + ", ");
        elsewhere(() -> deliver("monitor is free"));
        try {
            System.out.print(useElementMacros(new int[] {1, 2}, 1) + ", ");
            useElementMacros(new int[2], 2);
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(e.getMessage());
        }
    }

    public static void main(String[] arguments) throws InterruptedException {
        switch (arguments[0]) {
            case "blocked" -> blocked();
            case "sleeping" -> sleeping();
            case "global" -> {
                elsewhere(() -> keepInGlobal(new StringBuilder("in a global")));
                outlastGrace();
                System.out.println(fromGlobal());
            }
            case "heap-block" -> {
                elsewhere(() -> keepInHeapBlock(new StringBuilder("in a heap block")));
                churn();
                System.gc();
                churn();
                System.out.println(fromHeapBlock());
            }
            case "grace-ends" -> graceEnds();
            case "immortal" -> immortal();
            case "data-pointer" -> System.out.println(sumThroughDataPointer(1000));
            case "without-barriers" -> withoutBarriers();
            case "through-members" -> throughMembers();
            case "library-natives" -> System.out.println("went on " + notifyWithBorrowedState(new Object()));
            case "borrowed-state" -> borrowedState();
            case "signals" -> signals();
            case "exceptions" -> exceptions();
            case "collection-goes-on" -> {
                leaveAllocationsOpen();
                stopCollector();
                for (int i = 0; i < 10; i++) {
                    churn();
                }
                System.out.println("collected");
            }
            case "short-threads" -> {
                runOnShortThreads(17_000);
                System.gc();
                System.out.println("delivered " + delivered);
            }
            case "small-stack" -> System.out.println("overflowed " + overflowOnSmallStack());
            default -> throw new IllegalArgumentException(arguments[0]);
        }
    }
}
