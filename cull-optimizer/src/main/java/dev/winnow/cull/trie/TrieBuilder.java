package dev.winnow.cull.trie;

import static dev.winnow.cull.trie.ClassNameTrie.BUD;
import static dev.winnow.cull.trie.ClassNameTrie.GLOB;
import static dev.winnow.cull.trie.ClassNameTrie.LEAF;
import static dev.winnow.cull.trie.ClassNameTrie.LONG_JUMP;
import static dev.winnow.cull.trie.ClassNameTrie.MAX_RESULT;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** Encodes keys and their results as the string that {@link ClassNameTrie} reads. */
public final class TrieBuilder {
    /** This many keys always fit, whatever they are: they need no more long jumps than the table can hold. */
    public static final int SAFE_KEY_COUNT = 0x10000 - LONG_JUMP;

    private static final int MAX_SEGMENT = 0x1FFF;

    private final Map<String, Integer> values = new HashMap<>();

    /** Adds a key that matches only itself. */
    public TrieBuilder name(String key, int result) {
        return add(key, result, 0);
    }

    /** Adds a key that matches every name that starts with it. */
    public TrieBuilder prefix(String key, int result) {
        return add(key, result, GLOB);
    }

    private TrieBuilder add(String key, int result, int glob) {
        if (key.isEmpty()) {
            throw new IllegalArgumentException("a key cannot be empty");
        }
        if (result < 0 || result > MAX_RESULT) {
            throw new IllegalArgumentException("the result of " + key + " is not between 0 and " + MAX_RESULT);
        }
        if (values.putIfAbsent(key, result | glob) != null) {
            throw new IllegalArgumentException(key + " is listed twice");
        }
        return this;
    }

    public String build() {
        return new Encoder(values).encode();
    }

    /** A node whose children are being written. The sorted keys before {@code end} from {@code next} on are to come. */
    private static final class OpenNode {
        final int depth;
        final int end;
        final int count;
        final int firstBranch;
        int next;
        int branch;

        OpenNode(int depth, int next, int end, int count, int firstBranch) {
            this.depth = depth;
            this.next = next;
            this.end = end;
            this.count = count;
            this.firstBranch = firstBranch;
        }
    }

    private static final class Encoder {
        private final Map<String, Integer> values;
        private final String[] keys;
        private final StringBuilder out = new StringBuilder();
        private final StringBuilder longJumps = new StringBuilder();
        private final Deque<OpenNode> open = new ArrayDeque<>();

        Encoder(Map<String, Integer> values) {
            this.values = values;
            keys = values.keySet().toArray(new String[0]);
            Arrays.sort(keys);
        }

        String encode() {
            openNode(0, 0, keys.length);
            while (!open.isEmpty()) {
                OpenNode node = open.getLast();
                if (node.branch == node.count) {
                    open.removeLast();
                } else {
                    writeBranch(node);
                }
            }
            return out.append(longJumps).toString();
        }

        /** Starts the node for keys that share their first {@code depth} characters and are all longer than that. */
        private void openNode(int depth, int first, int end) {
            int header = out.length();
            out.append('\0');
            for (int key = first; key < end; key = endOfBranch(key, end, depth)) {
                out.append(keys[key].charAt(depth));
            }
            int count = out.length() - header - 1;
            if (count >= LEAF) {
                throw new IllegalStateException("a node has more than " + (LEAF - 1) + " branches");
            }
            out.setCharAt(header, (char) count);
            out.setLength(out.length() + Math.max(0, 2 * count - 1));
            open.addLast(new OpenNode(depth, first, end, count, header + 1));
        }

        private int endOfBranch(int first, int end, int depth) {
            char branch = keys[first].charAt(depth);
            int key = first + 1;
            while (key < end && keys[key].charAt(depth) == branch) {
                key++;
            }
            return key;
        }

        private void writeBranch(OpenNode node) {
            int first = node.next;
            int end = endOfBranch(first, node.end, node.depth);
            int valueSlot = node.firstBranch + node.count + node.branch;
            if (node.branch > 0) {
                int firstChild = node.firstBranch + 3 * node.count - 1;
                out.setCharAt(valueSlot + node.count - 1, jump(out.length() - firstChild));
            }
            node.next = end;
            node.branch++;

            String shortest = keys[first];
            int value = values.getOrDefault(shortest, 0);
            boolean alone = end - first == 1;
            int depth = node.depth + 1;
            if (shortest.length() == depth) {
                out.setCharAt(valueSlot, (char) (value | (alone ? LEAF : BUD)));
                if (!alone) {
                    openNode(depth, first + 1, end);
                }
            } else if (alone && shortest.length() - depth <= MAX_SEGMENT) {
                out.setCharAt(valueSlot, (char) (shortest.length() - depth));
                out.append(shortest.substring(depth)).append((char) (value | LEAF));
            } else {
                // A key ends only on a branch, so the segment leaves the shortest key its last character.
                int limit = Math.min(shortest.length() - 1, depth + MAX_SEGMENT);
                int shared = depth;
                while (shared < limit && shortest.charAt(shared) == keys[end - 1].charAt(shared)) {
                    shared++;
                }
                out.setCharAt(valueSlot, (char) (shared - depth));
                out.append(shortest, depth, shared);
                openNode(shared, first, end);
            }
        }

        private char jump(int distance) {
            if (distance < LONG_JUMP) {
                return (char) distance;
            }
            int index = longJumps.length() / 2;
            if (index == SAFE_KEY_COUNT) {
                throw new IllegalStateException("the trie needs more than " + SAFE_KEY_COUNT + " long jumps");
            }
            longJumps.insert(0, new char[] {(char) (distance >>> 16), (char) distance});
            return (char) (LONG_JUMP + index);
        }
    }
}
