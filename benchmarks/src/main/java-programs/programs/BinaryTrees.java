package programs;

/** Allocation: short-lived trees of several depths beside one that lives long. */
final class BinaryTrees {
    private record Node(Node left, Node right) {
        int size() {
            return left == null ? 1 : 1 + left.size() + right.size();
        }
    }

    private static Node tree(int depth) {
        return depth == 0 ? new Node(null, null) : new Node(tree(depth - 1), tree(depth - 1));
    }

    long run() {
        Node lasting = tree(16);
        long nodes = 0;
        for (int depth = 4; depth <= 16; depth += 4) {
            for (int i = 0; i < 1 << (20 - depth); i++) {
                nodes += tree(depth).size();
            }
        }
        return nodes + lasting.size();
    }
}
