package dev.winnow.flame;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.flame.WeightedTree.Kind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import one.convert.Arguments;
import one.convert.FlameGraph;
import org.junit.jupiter.api.Test;

class FlameFormatTest {
    static String write(FlameFormat format, WeightedTree tree, String title) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        format.write(tree, title, out);
        return out.toString(UTF_8);
    }

    static Map<String, Long> stacks(WeightedTree tree) throws IOException {
        return parseCollapsed(write(FlameFormat.COLLAPSED, tree, ""));
    }

    private static Map<String, Long> parseCollapsed(String text) {
        Map<String, Long> stacks = new HashMap<>();
        for (String line : text.lines().toList()) {
            int space = line.lastIndexOf(' ');
            assertThat(stacks.put(line.substring(0, space), Long.valueOf(line.substring(space + 1))))
                    .isNull();
        }
        return stacks;
    }

    /** What the page draws, as read back by jfr-converter. */
    private static Map<String, Long> drawn(WeightedTree tree) throws IOException {
        FlameGraph graph = new FlameGraph(new Arguments("-o", "collapsed"));
        graph.parseHtml(new StringReader(write(FlameFormat.HTML, tree, "")));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        graph.dump(out);
        return parseCollapsed(out.toString(UTF_8));
    }

    private static void add(WeightedTree tree, long weight, List<String> stack) {
        int node = WeightedTree.ROOT;
        for (String name : stack) {
            node = tree.child(node, tree.label(name, Kind.NATIVE));
        }
        tree.add(node, weight);
    }

    @Test
    void collapsedStacksAndThePageAgreeWithAMapOfStacks() throws IOException {
        Random random = new Random(1);
        WeightedTree tree = new WeightedTree("byte");
        Map<String, Long> expected = new HashMap<>();
        for (int i = 0; i < 3000; i++) {
            List<String> stack = new ArrayList<>();
            for (int depth = random.nextInt(7); depth >= 0; depth--) {
                stack.add("f" + random.nextInt(6));
            }
            long weight = 1 + random.nextInt(100);
            add(tree, weight, stack);
            expected.merge(String.join(";", stack), weight, Long::sum);
        }
        assertThat(stacks(tree)).isEqualTo(expected);
        assertThat(drawn(tree)).isEqualTo(expected);
    }

    @Test
    void jsonNestsSortedChildrenWithTheirTotals() throws IOException {
        WeightedTree tree = new WeightedTree("sample");
        add(tree, 1, List.of("main", "z\""));
        add(tree, 2, List.of("main", "a"));
        add(tree, 4, List.of("main"));
        assertThat(write(FlameFormat.JSON, tree, "")).isEqualTo("""
                {"name":"all","unit":"sample","value":7,"self":0,"children":[\
                {"name":"main","value":7,"self":4,"children":[\
                {"name":"a","value":2,"self":2,"children":[]},\
                {"name":"z\\"","value":1,"self":1,"children":[]}]}]}
                """);
    }

    @Test
    void markupInNamesAndTheTitleStaysText() throws IOException {
        WeightedTree tree = new WeightedTree("byte");
        String prefixThatPacksToAnAngleBracket = "x".repeat('<' - ' ');
        for (String name : List.of(
                "</script><script>alert(1)</script>",
                "<!--<script>",
                "it's \"quoted\" \\",
                "two\n];\nunpack(cpool);</script>",
                prefixThatPacksToAnAngleBracket,
                prefixThatPacksToAnAngleBracket + "/script>")) {
            add(tree, 1, List.of(name));
        }
        String page = write(FlameFormat.HTML, tree, "</h1><script>");
        String plain = write(FlameFormat.HTML, new WeightedTree("byte"), "");

        assertThat(page.chars().filter(c -> c == '<').count())
                .isEqualTo(plain.chars().filter(c -> c == '<').count());
        assertThat(page)
                .contains("it\\'s \"quoted\" \\\\'", "' bytes'")
                .doesNotContain("' samples'", "f.title.substring");
        assertThat(stacks(tree)).hasSize(6).containsKey("two ]: unpack(cpool):</script>");
    }

    @Test
    void thePageTellsPackagesApartAndNamesNoProfiler() throws IOException {
        WeightedTree tree = new WeightedTree("byte");
        for (String name : List.of("java.util", "com.shop.util", "org.shop.util", "com.shop.io", "util")) {
            tree.add(tree.child(WeightedTree.ROOT, tree.label(name, Kind.TYPE)), 1);
        }
        assertThat(write(FlameFormat.HTML, tree, ""))
                .contains("['java.util', 'java.util']", "['com.shop.util', 'com.shop.util']", "['util', 'util']")
                .contains("['com.shop.io', 'io']", ": shortLabel(f.title", "Zoom into frame")
                .doesNotContain("Produced by", "Kernel", "TLAB");
    }

    @Test
    void thePageFoldsWhatItCannotDrawIntoTheParent() throws IOException {
        WeightedTree deep = new WeightedTree("byte");
        add(deep, 5, Collections.nCopies(100_000, "f"));
        assertThat(write(FlameFormat.HTML, deep, "")).contains("Array(" + (FlamePage.MAX_DEPTH + 1) + ")");
        assertThat(write(FlameFormat.JSON, deep, "")).contains("\"self\":5");

        WeightedTree wide = new WeightedTree("byte");
        add(wide, 9, List.of("main", "large"));
        for (int i = 0; i < FlamePage.MAX_FRAMES; i++) {
            add(wide, 1, List.of("main", "small" + i));
        }
        assertThat(drawn(wide)).isEqualTo(Map.of("main;large", 9L, "main", (long) FlamePage.MAX_FRAMES));
    }

    @Test
    void theFileEndingPicksTheFormat() {
        assertThat(FlameFormat.of("out/CPU.Html")).isEqualTo(FlameFormat.HTML);
        assertThat(FlameFormat.of("cpu.collapsed")).isEqualTo(FlameFormat.COLLAPSED);
        assertThat(FlameFormat.of("cpu.svg")).isNull();
    }
}
