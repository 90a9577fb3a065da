package dev.winnow.flame;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import one.convert.Arguments;
import one.convert.CallStack;
import one.convert.FlameGraph;
import one.convert.Frame;

/** Draws a tree with jfr-converter's renderer. What is too deep or too narrow to draw counts towards its parent. */
final class FlamePage implements WeightedTree.Visitor {
    /** Browsers draw no canvas higher than 32,767 pixels, and a level takes 16. */
    static final int MAX_DEPTH = 2000;
    /** The renderer takes about 200 bytes a frame, and the page repaints every one at each zoom. */
    static final int MAX_FRAMES = 100_000;

    private static final String NAMES_START = "\nconst cpool = [\n";
    private static final String NAMES_END = "\n];\nunpack(cpool);";

    private static final Pattern PACKAGE = Pattern.compile("[a-z\\d_]+(\\.[a-z\\d_]+)*+");

    /** The renderer's byline, and its key to kinds of frames that a tree does not have. */
    private static final String PROFILERS_OWN = "(?s)<header[^>]*>Produced by.*?</header>|<dl class='frames'>.*?</dl>";

    private static final String CUT_LABEL = ": f.title.substring(0, chars - 2) + '..';";

    /** Cut at its end, a label shows only "com.exa..". So a class drops its package, and a package keeps both ends. */
    private static final String SHORT_LABEL = """
            function shortLabel(title, chars) {
                const s = packages.get(title) || title.replace(/\\b(?:[a-z]\\w*\\.)+(?=[A-Z])/g, '');
                const tail = packages.has(title) && s.includes('.') ? chars - 2 >> 1 : 0;
                return s.length <= chars ? s : s.slice(0, chars - 2 - tail) + '..' + s.slice(s.length - tail);
            }
            """;

    private final WeightedTree tree;
    private final FlameGraph graph;
    private final long[] totals;
    private final long widestHidden;
    private final CallStack stack = new CallStack();
    /** For each drawn node on the current path, the weight that no drawn child has taken. */
    private final long[] remaining = new long[MAX_DEPTH + 1];

    private final Set<String> packages = new TreeSet<>();

    private int depth = -1;
    /** How many nodes of the current path are not drawn. */
    private int hiddenDepth;

    private FlamePage(WeightedTree tree, FlameGraph graph) {
        this.tree = tree;
        this.graph = graph;
        this.totals = tree.totals();
        int[] depths = tree.depths();
        for (int node = 0; node < totals.length; node++) {
            if (depths[node] > MAX_DEPTH) {
                totals[node] = 0;
            }
        }
        long[] sorted = totals.clone();
        Arrays.sort(sorted);
        this.widestHidden = sorted.length > MAX_FRAMES ? sorted[sorted.length - MAX_FRAMES - 1] : 0;
    }

    static String render(WeightedTree tree, String title) throws IOException {
        Arguments arguments = new Arguments();
        arguments.title = title.replace("&", "&amp;").replace("<", "&lt;");
        FlameGraph graph = new FlameGraph(arguments);
        FlamePage drawn = new FlamePage(tree, graph);
        tree.walk(drawn);
        ByteArrayOutputStream rendered = new ByteArrayOutputStream();
        graph.dump(rendered);

        // The renderer escapes quotes in a name, but not the "<" of a tag that would end the script. It also knows
        // only one unit. No name holds a line break, so none can pass for the end of the names.
        String page = rendered.toString(UTF_8);
        int start = page.lastIndexOf(NAMES_START);
        int end = page.indexOf(NAMES_END, start);
        String template = page.substring(0, start)
                .replaceAll(PROFILERS_OWN, "")
                .replace("</head>", "<title>" + arguments.title + "</title>\n" + drawn.labelScript() + "</head>")
                .replace("'1 sample'", "'1 " + tree.unit() + "'")
                .replace("' samples'", "' " + tree.unit() + "s'")
                .replace("'Function: ' + ", "")
                .replace(CUT_LABEL, ": shortLabel(f.title, chars);");
        return template + page.substring(start, end).replace("<", "\\x3c") + page.substring(end);
    }

    /** A package's short label is the shortest end of its name that no other package has. */
    private String labelScript() {
        Map<String, Long> sharers =
                packages.stream().flatMap(FlamePage::ends).collect(groupingBy(end -> end, counting()));
        StringBuilder script = new StringBuilder("<script>\nconst packages = new Map([");
        for (String name : packages) {
            String label = ends(name)
                    .filter(end -> sharers.getOrDefault(end, 0L) == 1)
                    .findFirst()
                    .orElse(name);
            script.append("['" + name + "', '" + label + "'],");
        }
        return script + "]);\n" + SHORT_LABEL + "</script>\n";
    }

    /** For "a.b.c": "c", "b.c" and "a.b.c". */
    private static Stream<String> ends(String name) {
        return IntStream.iterate(name.length() - 1, at -> at >= 0, at -> at - 1)
                .filter(at -> at == 0 || name.charAt(at - 1) == '.')
                .mapToObj(name::substring);
    }

    @Override
    public void enter(int node) {
        if (node != WeightedTree.ROOT) {
            if (hiddenDepth > 0 || totals[node] <= widestHidden) {
                hiddenDepth++;
                return;
            }
            remaining[depth] -= totals[node];
            if (tree.kind(node) == WeightedTree.Kind.TYPE
                    && PACKAGE.matcher(tree.name(node)).matches()) {
                packages.add(tree.name(node));
            }
            stack.push(FlameFormat.onOneLine(tree.name(node)), colour(tree.kind(node)));
        }
        remaining[++depth] = totals[node];
    }

    @Override
    public void leave(int node) {
        if (hiddenDepth > 0) {
            hiddenDepth--;
            return;
        }
        if (remaining[depth] > 0) {
            graph.addSample(stack, remaining[depth]);
        }
        if (depth-- > 0) {
            stack.pop();
        }
    }

    private static byte colour(WeightedTree.Kind kind) {
        return switch (kind) {
            case METHOD -> Frame.TYPE_JIT_COMPILED;
            case TYPE -> Frame.TYPE_INLINED;
            case NATIVE -> Frame.TYPE_NATIVE;
        };
    }
}
