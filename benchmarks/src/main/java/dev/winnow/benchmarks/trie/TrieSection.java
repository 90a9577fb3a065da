package dev.winnow.benchmarks.trie;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.Section;
import dev.winnow.benchmarks.Shrinkers;
import dev.winnow.benchmarks.Table;
import dev.winnow.cull.input.ClassFile;
import dev.winnow.cull.input.Inputs;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs {@link TrieBenchmark} on the names of the classes of the JDK, ProGuard and Guava, with packages among them as prefixes. */
public final class TrieSection implements Section {
    private static final int NAMES = 32_000;

    @Override
    public String name() {
        return "trie";
    }

    @Override
    public String title() {
        return "Matching " + Table.count(NAMES) + " class names against prefixes, in a cold JVM";
    }

    @Override
    public List<Table> run(Bench bench) throws IOException, InterruptedException {
        List<String> names = shuffled(classNames(bench).stream()).subList(0, NAMES);
        List<String> packages = shuffled(names.stream().map(name -> name.substring(0, name.lastIndexOf('/') + 1)));
        Path folder = bench.emptyFolder(name());
        Files.write(folder.resolve("names.txt"), names);

        Table table = new Table("Prefixes", "Matcher", "Time", "Of the trie's");
        for (int count : List.of(50, 500)) {
            Stream<String> prefixes = packages.stream().limit(count);
            Files.write(
                    folder.resolve("prefixes.txt"),
                    prefixes.sorted(Comparator.comparing(String::length).reversed())
                            .toList());
            double trie = milliseconds(bench, folder, TrieBenchmark.TRIE);
            for (String matcher : List.of(TrieBenchmark.TRIE, TrieBenchmark.CHAIN, TrieBenchmark.RADIX_TREE)) {
                double time = matcher.equals(TrieBenchmark.TRIE) ? trie : milliseconds(bench, folder, matcher);
                table.row(
                        Table.count(count),
                        matcher,
                        String.format(Locale.ROOT, "%.1f ms", time),
                        Table.ratio(time, trie));
            }
        }
        return List.of(table);
    }

    private static List<String> shuffled(Stream<String> texts) {
        List<String> distinct = new ArrayList<>(new TreeSet<>(texts.toList()));
        Collections.shuffle(distinct, new Random(1));
        return distinct;
    }

    private static List<String> classNames(Bench bench) throws IOException, InterruptedException {
        List<String> files = new ArrayList<>();
        try (Stream<Path> jdk =
                Files.walk(FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules"))) {
            jdk.filter(file -> file.getNameCount() > 3)
                    .forEach(file ->
                            files.add(file.subpath(2, file.getNameCount()).toString()));
        }
        List<Path> jars = new ArrayList<>(Shrinkers.proguardClassPath(bench));
        jars.addAll(bench.classPath("com.google.guava:guava:33.4.8-jre"));
        for (ClassFile file : Inputs.read(jars).classes()) {
            files.add(file.entry());
        }
        return files.stream()
                .filter(file -> file.endsWith(".class"))
                .map(file -> file.substring(0, file.length() - ".class".length()))
                .toList();
    }

    /** The median over fresh JVMs. */
    private static double milliseconds(Bench bench, Path folder, String matcher) throws IOException {
        try {
            return new Runner(new OptionsBuilder()
                            .include(TrieBenchmark.class.getName())
                            .param("matcher", matcher)
                            .param("folder", folder.toString())
                            .forks(bench.repeats())
                            .shouldFailOnError(true)
                            .verbosity(VerboseMode.SILENT)
                            .build())
                    .runSingle()
                    .getPrimaryResult()
                    .getStatistics()
                    .getPercentile(50);
        } catch (RunnerException e) {
            throw new IOException("JMH failed on the " + matcher, e);
        }
    }
}
