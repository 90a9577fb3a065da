package app;

// Moves the only references to new objects about among old ones, by every kind of store, while collections run.
class Mutation {
    static class Node implements Cloneable {
        Node next;
        volatile int[] payload;
        int value;

        Node(int value) {
            this.value = value;
            payload = new int[1 + (value & 0xfff) % 37];
            payload[payload.length - 1] = ~value;
        }

        Node copy() throws CloneNotSupportedException {
            return (Node) clone();
        }

        long checked() {
            if (payload[payload.length - 1] != ~value) {
                throw new IllegalStateException("damaged");
            }
            return value;
        }
    }

    static void run(int size) throws Exception {
        Node[] large = new Node[size];
        Node[][] rows = new Node[size / 50][];
        for (int i = 0; i < size; i++) {
            large[i] = new Node(i);
        }
        for (int i = 0; i < rows.length; i++) {
            rows[i] = new Node[10 + i % 200];
        }
        long seed = 1, sum = 0;
        for (int step = 0; step < 8 * size; step++) {
            seed = seed * 6364136223846793005L + 1442695040888963407L;
            int a = (int) (seed >>> 33) % (size - 10), b = (int) (seed >>> 12 & 0xfffffff) % (size - 10);
            Node[] row = rows[b % rows.length];
            switch (step % 8) {
                case 0 -> large[a] = new Node(step);
                case 1 -> large[a].next = new Node(step);
                case 2 -> {
                    Node moved = large[a].next;
                    large[a].next = null;
                    large[b].next = moved;
                }
                case 3 -> System.arraycopy(large, a, row, row.length - 10, 1 + a % 10);
                case 4 -> System.arraycopy(large, a + b % 2, large, a + 1 - b % 2, 9);
                case 5 -> large[b] = large[a].copy();
                case 6 -> System.arraycopy(new Node[] {new Node(step), new Node(a)}, 0, large, b, 2);
                default -> rows[b % rows.length] = row.clone();
            }
            sum += large[b].checked();
        }
        for (Node node : large) {
            sum = sum * 31 + node.checked() + (node.next == null ? 0 : node.next.checked());
        }
        for (Node[] row : rows) {
            for (Node node : row) {
                sum = sum * 31 + (node == null ? 0 : node.checked());
            }
        }
        System.out.println(sum);
    }
}
