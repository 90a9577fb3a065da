package dev.winnow.cull.trie;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * Finds the values of every prefix that a name starts with. The trie gives the longest of them, and each prefix links to
 * the next shorter one.
 */
public final class PrefixIndex<T> {
    private final List<T> ofEmptyPrefix;
    private final List<List<T>> values = new ArrayList<>();
    private final int[] shorter;

    /** One trie holds a limited number of keys, so the sorted prefixes are dealt out to as many as they need. */
    private final String[] tries;

    public PrefixIndex(Map<String, List<T>> valuesByPrefix) {
        ofEmptyPrefix = valuesByPrefix.getOrDefault("", List.of());
        String[] prefixes = valuesByPrefix.keySet().toArray(new String[0]);
        Arrays.sort(prefixes);
        if (valuesByPrefix.containsKey("")) {
            prefixes = Arrays.copyOfRange(prefixes, 1, prefixes.length);
        }
        shorter = new int[prefixes.length];
        tries = new String[(prefixes.length + TrieBuilder.SAFE_KEY_COUNT - 1) / TrieBuilder.SAFE_KEY_COUNT];
        for (int trie = 0; trie < tries.length; trie++) {
            int first = trie * TrieBuilder.SAFE_KEY_COUNT;
            TrieBuilder builder = new TrieBuilder();
            for (int i = first; i < Math.min(prefixes.length, first + TrieBuilder.SAFE_KEY_COUNT); i++) {
                builder.prefix(prefixes[i], i - first);
                values.add(valuesByPrefix.getOrDefault(prefixes[i], List.of()));
                // In sorted order, the prefixes of a key are among the key before it and that key's prefixes.
                int candidate = i == first ? ClassNameTrie.NO_MATCH : i - 1;
                while (candidate != ClassNameTrie.NO_MATCH && !prefixes[i].startsWith(prefixes[candidate])) {
                    candidate = shorter[candidate];
                }
                shorter[i] = candidate;
            }
            tries[trie] = builder.build();
        }
    }

    /** Adds the values of all the prefixes of {@code name} to {@code found}. */
    public void collect(String name, Collection<T> found) {
        if (!ofEmptyPrefix.isEmpty()) {
            found.addAll(ofEmptyPrefix);
        }
        for (int trie = 0; trie < tries.length; trie++) {
            int longest = ClassNameTrie.match(tries[trie], name);
            if (longest != ClassNameTrie.NO_MATCH) {
                int prefix = trie * TrieBuilder.SAFE_KEY_COUNT + longest;
                for (; prefix != ClassNameTrie.NO_MATCH; prefix = shorter[prefix]) {
                    found.addAll(values.get(prefix));
                }
            }
        }
    }

    public boolean isEmpty() {
        return tries.length == 0 && ofEmptyPrefix.isEmpty();
    }
}
