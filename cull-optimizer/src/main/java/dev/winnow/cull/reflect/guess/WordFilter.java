package dev.winnow.cull.reflect.guess;

import java.util.BitSet;

/**
 * A set of words in a fixed amount of memory, however large the files that they come from. It may claim a word that was
 * never added, which only keeps a little more.
 */
final class WordFilter {
    private static final int BITS = 24;

    private final BitSet hashes = new BitSet(1 << BITS);

    /** Adds every word of the text that may name something. */
    void addWords(String text) {
        forEachName(text, (start, end) -> {
            int hash = 0;
            for (int i = start; i < end; i++) {
                hash = hash * 31 + text.charAt(i);
            }
            hashes.set(bit(hash));
        });
    }

    interface Range {
        void accept(int start, int end);
    }

    /** Leaves out prose: a word that only a space parts from another, unless it follows a dot or is called. */
    static void forEachName(String text, Range reader) {
        for (int start = 0, end; start < text.length(); start = end + 1) {
            end = start;
            while (end < text.length() && ClassMentions.isIdentifierPart(text.charAt(end))) {
                end++;
            }
            if (end == start) {
                continue;
            }
            boolean isProse = start > 1 && text.charAt(start - 1) == ' ' && Character.isLetter(text.charAt(start - 2))
                    || end + 1 < text.length() && text.charAt(end) == ' ' && Character.isLetter(text.charAt(end + 1));
            if (!isProse || text.startsWith(".", start - 1) || text.startsWith("(", end)) {
                reader.accept(start, end);
            }
        }
    }

    /** Adds a word and all its endings, since a linker stores a string that ends another only once. */
    void addEndings(String text, int start, int end) {
        for (int i = end - 1, hash = 0, weight = 1; i >= start; i--, weight *= 31) {
            hash += weight * text.charAt(i);
            if (i == start || end - i > 3) {
                hashes.set(bit(hash));
            }
        }
    }

    boolean mayContain(String word) {
        return hashes.get(bit(word.hashCode()));
    }

    private static int bit(int hash) {
        return hash * 0x9E3779B1 >>> Integer.SIZE - BITS;
    }
}
