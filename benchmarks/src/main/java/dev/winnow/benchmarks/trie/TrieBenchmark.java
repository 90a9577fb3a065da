package dev.winnow.benchmarks.trie;

import com.googlecode.concurrenttrees.radix.node.concrete.DefaultCharArrayNodeFactory;
import com.googlecode.concurrenttrees.radixinverted.ConcurrentInvertedRadixTree;
import dev.winnow.cull.trie.ClassNameTrie;
import dev.winnow.cull.trie.TrieBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntFunction;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** One pass over all names in a fresh JVM, each name to the number of its longest prefix. The matcher is built before. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class TrieBenchmark {
    static final String TRIE = "ClassNameTrie";
    static final String CHAIN = "startsWith chain";
    static final String RADIX_TREE = "concurrent-trees radix tree";

    @Param({TRIE, CHAIN, RADIX_TREE})
    public String matcher = TRIE;

    /** Holds {@code names.txt}, and {@code prefixes.txt} with the longest first. */
    @Param("")
    public String folder = "";

    private String[] names = {};
    private String[] prefixes = {};
    private int[] results = {};
    private ToIntFunction<String> match = this::chain;

    @Setup
    public void build() throws IOException {
        names = lines("names.txt").toArray(new String[0]);
        prefixes = lines("prefixes.txt").toArray(new String[0]);
        results = new int[names.length];
        if (matcher.equals(TRIE)) {
            TrieBuilder builder = new TrieBuilder();
            for (int i = 0; i < prefixes.length; i++) {
                builder.prefix(prefixes[i], i);
            }
            String trie = builder.build();
            match = name -> ClassNameTrie.match(trie, name);
        } else if (matcher.equals(RADIX_TREE)) {
            ConcurrentInvertedRadixTree<Integer> tree =
                    new ConcurrentInvertedRadixTree<>(new DefaultCharArrayNodeFactory());
            for (int i = 0; i < prefixes.length; i++) {
                tree.put(prefixes[i], i);
            }
            match = name -> {
                Integer result = tree.getValueForLongestKeyPrefixing(name);
                return result == null ? ClassNameTrie.NO_MATCH : result;
            };
        }
    }

    private List<String> lines(String file) throws IOException {
        return Files.readAllLines(Path.of(folder, file));
    }

    private int chain(String name) {
        for (int i = 0; i < prefixes.length; i++) {
            if (name.startsWith(prefixes[i])) {
                return i;
            }
        }
        return ClassNameTrie.NO_MATCH;
    }

    @Benchmark
    public int[] matchAll() {
        for (int i = 0; i < names.length; i++) {
            results[i] = match.applyAsInt(names[i]);
        }
        return results;
    }

    @TearDown
    public void check() {
        for (int i = 0; i < names.length; i++) {
            if (results[i] != chain(names[i])) {
                throw new IllegalStateException(matcher + " is wrong about " + names[i]);
            }
        }
    }
}
