package dev.winnow.cull.trie;

/**
 * Matches a name against a prefix trie that is encoded in one string. A cold JVM loads a string constant at almost no
 * cost, where the same table as code would first have to be verified, interpreted and compiled.
 *
 * <p>The string starts with the root node. A node is, a char each:
 *
 * <pre>
 * count | count branch characters, sorted | count values | count - 1 jumps | the branches' children
 * </pre>
 *
 * A jump is the distance from the first child to the child of a later branch. A value says what its child is:
 *
 * <ul>
 *   <li>{@link #LEAF}: a key ends here, and there is no child.
 *   <li>{@link #BUD}: a key ends here, and the child is a node.
 *   <li>Neither: the value is the length of the inline segment that starts the child. A node follows the segment, or,
 *       where one key ends with the segment and none goes on, just that key's leaf value.
 * </ul>
 *
 * With {@link #GLOB}, a leaf or bud matches longer names too. A jump of {@link #LONG_JUMP} or more is an index into the
 * long-jump table, which runs backwards from the end of the string, two chars an entry.
 */
public final class ClassNameTrie {
    public static final int NO_MATCH = -1;
    public static final int MAX_RESULT = 0x1FFF;

    static final int LEAF = 0x8000;
    static final int BUD = 0x4000;
    static final int GLOB = 0x2000;
    static final int LONG_JUMP = 0xF000;

    private ClassNameTrie() {}

    /** The result of the longest key that matches the name, or {@link #NO_MATCH}. Allocates nothing. */
    public static int match(String trie, String name) {
        int length = name.length();
        int result = NO_MATCH;
        int node = 0;
        int matched = 0;
        while (matched < length) {
            int count = trie.charAt(node++);
            char wanted = name.charAt(matched++);
            int branch = 0;
            for (int end = count; end - branch > 1; ) {
                int middle = (branch + end) >>> 1;
                if (trie.charAt(node + middle) <= wanted) {
                    branch = middle;
                } else {
                    end = middle;
                }
            }
            if (count == 0 || trie.charAt(node + branch) != wanted) {
                return result;
            }

            int value = trie.charAt(node + count + branch);
            int jump = branch == 0 ? 0 : trie.charAt(node + 2 * count + branch - 1);
            if (jump >= LONG_JUMP) {
                int entry = trie.length() - 2 * (jump - LONG_JUMP + 1);
                jump = trie.charAt(entry) << 16 | trie.charAt(entry + 1);
            }
            node += 3 * count - 1 + jump;

            if (value < BUD) {
                if (value > length - matched) {
                    return result;
                }
                for (int end = matched + value; matched < end; ) {
                    if (trie.charAt(node++) != name.charAt(matched++)) {
                        return result;
                    }
                }
                value = trie.charAt(node);
                if (value < LEAF) {
                    continue;
                }
            }
            if (matched == length || (value & GLOB) != 0) {
                result = value & MAX_RESULT;
            }
            if (value >= LEAF) {
                return result;
            }
        }
        return result;
    }
}
