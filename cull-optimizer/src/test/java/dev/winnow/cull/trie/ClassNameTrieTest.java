package dev.winnow.cull.trie;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ClassNameTrieTest {
    private record Key(String text, boolean glob, int result) {}

    @Test
    void encodesNodesAsDocumented() {
        String trie =
                new TrieBuilder().prefix("ab", 1).name("abc", 2).name("xyz", 3).build();
        assertThat(trie.chars())
                .containsExactly(
                        2,
                        (int) 'a',
                        (int) 'x',
                        0,
                        2,
                        6, // the root: two branches, their segment lengths, one jump
                        1,
                        (int) 'b',
                        0x4000 | 0x2000 | 1, // a bud with the glob bit
                        1,
                        (int) 'c',
                        0x8000 | 2, // a leaf
                        (int) 'y',
                        (int) 'z',
                        0x8000 | 3); // a segment that collapses to its leaf
    }

    @Test
    void anEmptyTrieMatchesNothing() {
        assertThat(ClassNameTrie.match(new TrieBuilder().build(), "a")).isEqualTo(-1);
    }

    @Test
    void refusesWhatItCannotEncode() {
        assertThatIllegalArgumentException().isThrownBy(() -> new TrieBuilder().name("", 1));
        assertThatIllegalArgumentException().isThrownBy(() -> new TrieBuilder().name("a", 8192));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new TrieBuilder().name("a", 1).prefix("a", 2));
    }

    @Test
    void agreesWithANaiveMatcherOnDenseKeys() {
        for (int seed = 0; seed < 400; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            check(random, keys(random, 1 + random.nextInt(40), 7, "ab/"), "ab/");
        }
    }

    @Test
    void agreesWithANaiveMatcherOnCharactersThatLookLikeFlags() {
        String alphabet = "\0\u2000\u4000\u8000\ud800\uf000\uffff";
        for (int seed = 0; seed < 100; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            check(random, keys(random, 60, 6, alphabet), alphabet);
        }
    }

    @Test
    void agreesWithANaiveMatcherAcrossLongJumps() {
        for (int seed = 0; seed < 3; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            String trie = check(random, keys(random, 700, 1200, "abc"), "abc");
            assertThat(trie.charAt(3 * trie.charAt(0) - 1))
                    .as("the root's last jump")
                    .isGreaterThanOrEqualTo((char) ClassNameTrie.LONG_JUMP);
        }
    }

    @Test
    void agreesWithANaiveMatcherOnEitherSideOfTheLongestShortJump() {
        List<Character> jumps = new ArrayList<>();
        for (int length = 0xEFFF - 25; length < 0xEFFF; length++) {
            List<Key> keys = List.of(new Key("a".repeat(length), false, 1), new Key("bcd", true, 8191));
            jumps.add(check(new SplittableRandom(length), keys, "ab").charAt(5));
        }
        assertThat(jumps).contains((char) 0xEFFF, (char) 0xF000);
    }

    @Test
    void thePrefixIndexFindsEveryPrefixWhenOneTrieIsTooSmall() {
        SplittableRandom random = new SplittableRandom(1);
        Map<String, List<String>> prefixes = new HashMap<>(Map.of("", List.of("")));
        while (prefixes.size() < 10_000) {
            String prefix = text(random, 1 + random.nextInt(12), "abc");
            prefixes.put(prefix, List.of(prefix));
        }
        PrefixIndex<String> index = new PrefixIndex<>(prefixes);
        for (int i = 0; i < 300; i++) {
            String name = text(random, 14, "abc");
            List<String> found = new ArrayList<>();
            index.collect(name, found);
            assertThat(found)
                    .containsExactlyInAnyOrderElementsOf(
                            prefixes.keySet().stream().filter(name::startsWith).toList());
        }
    }

    private static String check(SplittableRandom random, List<Key> keys, String alphabet) {
        TrieBuilder builder = new TrieBuilder();
        for (Key key : keys) {
            if (key.glob()) {
                builder.prefix(key.text(), key.result());
            } else {
                builder.name(key.text(), key.result());
            }
        }
        String trie = builder.build();
        for (Key key : keys) {
            String cut = key.text().substring(0, random.nextInt(key.text().length()));
            String more = text(random, 1 + random.nextInt(3), alphabet);
            for (String name : List.of(key.text(), key.text() + more, cut, cut + more)) {
                assertEquals(naive(keys, name), ClassNameTrie.match(trie, name), name);
            }
        }
        return trie;
    }

    private static int naive(List<Key> keys, String name) {
        Key best = new Key("", true, -1);
        for (Key key : keys) {
            boolean matches = key.glob() ? name.startsWith(key.text()) : name.equals(key.text());
            if (matches && key.text().length() > best.text().length()) {
                best = key;
            }
        }
        return best.result();
    }

    private static List<Key> keys(SplittableRandom random, int attempts, int maxLength, String alphabet) {
        Map<String, Key> keys = new LinkedHashMap<>();
        String previous = "";
        for (int i = 0; i < attempts; i++) {
            String stem = random.nextInt(4) == 0 ? previous : "";
            previous = stem + text(random, 1 + random.nextInt(maxLength), alphabet);
            keys.put(previous, new Key(previous, random.nextBoolean(), random.nextInt(8192)));
        }
        return List.copyOf(keys.values());
    }

    private static String text(SplittableRandom random, int length, String alphabet) {
        StringBuilder text = new StringBuilder();
        random.ints(length, 0, alphabet.length()).forEach(i -> text.append(alphabet.charAt(i)));
        return text.toString();
    }
}
