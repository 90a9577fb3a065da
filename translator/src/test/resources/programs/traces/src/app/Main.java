package app;

import java.util.*;
import java.util.function.*;

/** Prints the message and the trace of each kind of fault, from places that the optimiser inlines or folds. */
public class Main {
    static Node root;
    static Node[] all = new Node[3];
    static int[][] grid = new int[2][];
    static boolean flag = Boolean.parseBoolean("true");

    static class Node implements Comparable<Node> {
        Node next;
        Node neverSet;
        long weight;
        String name;
        Object lock;
        RuntimeException failure;
        byte[] bytes;
        List<String> tags;

        Node next() {
            return next;
        }

        int nameLength() {
            return name.length();
        }

        @Override
        public int compareTo(Node other) {
            return nameLength()
                    - other.nameLength();
        }

        void take(String text, Object[] rest, StringBuilder out, Map.Entry<?, ?> entry, long count) {}
    }

    interface NeverImplemented {
        void run(long time);
    }

    static class NeverMade {
        int size;
    }

    static class Broken {
        static int value = divide(1, grid.length - 2);
    }

    static class Special extends IllegalStateException {
        Special() {
            this("special");
        }

        Special(String message) {
            super(message);
        }
    }

    static int divide(int a, int b) {
        return a / b;
    }

    static int element(int[] numbers, int index) {
        return numbers[index];
    }

    static int sum(int[] numbers, int count) {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum += element(numbers, i);
        }
        return sum;
    }

    static void fail() {
        if (flag) throw new Special();
    }

    static void eitherBranch(boolean first) {
        if (first) {
            fail();
            System.out.println("first");
        } else {
            fail();
            System.out.println("second");
        }
    }

    static int descend(int depth) {
        return depth == 0 ? divide(1, depth) : descend(depth - 1) + 1;
    }

    static void show(Runnable action) {
        for (int round = 0; round < 2; round++) {
            try {
                action.run();
            } catch (Throwable thrown) {
                for (Throwable t = thrown; t != null && round == 0; t = t.getCause()) {
                    System.out.println(t instanceof ClassCastException ? "cast" : t.toString());
                    StackTraceElement[] frames = t.getStackTrace();
                    System.out.println(frames.length + " " + Arrays.toString(Arrays.copyOf(frames, Math.min(frames.length, 8))));
                }
            }
        }
    }

    public static void main(String[] arguments) {
        Node full = new Node();
        full.next = new Node();
        full.name = "full";
        Node some = flag ? new Node() : null;
        if (!flag) {
            some = root = all[0] = full;
            full.lock = full.failure = new Special();
            full.bytes = new byte[1];
            full.tags = new ArrayList<>();
        }
        Node node = some;
        int index = arguments.length + 1;
        show(() -> System.out.println(full.next.next.weight));
        show(() -> full.next().next().weight = 3);
        show(() -> root.nameLength());
        // Both ways end in a failed check, and a C compiler makes one call of the two.
        show(() -> System.out.println(node.neverSet.weight));
        show(() -> System.out.println(full.neverSet.weight));
        show(() -> all[index].name.trim());
        show(() -> all[2].take(null, null, null, null, flag ? 1 : 2));
        show(() -> grid[index - 1][0]++);
        show(() -> grid[element(new int[1], 0)][0] = 1);
        show(() -> System.out.println(node.bytes.length));
        show(() -> node.bytes[0] = 1);
        show(() -> node.tags.size());
        show(() -> ((String) node.lock).length());
        show(() -> (flag ? node.next : root).nameLength());
        show(() -> { synchronized (node.lock) { flag = true; } });
        show(() -> { throw node.failure; });
        show(() -> { NeverImplemented never = null; never.run(1); });
        show(() -> { NeverMade never = (NeverMade) node.lock; never.size = 1; });
        show(() -> { throw new NullPointerException(); });
        show(() -> Collections.max(List.of(full, node)));
        show(() -> sum(new int[4], 5));
        show(() -> { Object[] texts = new String[1]; texts[0] = full; });
        show(() -> System.out.println(((Node) (Object) full.name).weight));
        show(() -> System.out.println(new int[-index].length));
        show(() -> System.out.println(Broken.value));
        show(() -> eitherBranch(flag));
        show(() -> eitherBranch(!flag));
        show(() -> descend(5));
        show(() -> descend(2000));
        show(() -> Optional.of(node).map(Node::nameLength));
        show(() -> new ArrayList<>(List.of(1)).get(index));
        show(() -> System.arraycopy(new int[1], 0, null, 0, 1));
        System.out.println(Thread.currentThread().getStackTrace()[1]);
    }
}
