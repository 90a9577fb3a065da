package dev.winnow.cull.explain;

import dev.winnow.cull.Analysis;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.input.ClassFile;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reachability;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.work.Parallel;
import dev.winnow.symbols.Location;
import dev.winnow.symbols.NativeIndex;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What each root, native file, rule, input and package keeps alive on its own: the code that would go without it.
 *
 * <p>Every figure starts as an estimate, from retracting a part of the graph of all reasons. That graph does not hold
 * the flow of constants, by which one root opens a branch in another's code. So the largest rows are then made exact, by
 * marking again without them.
 */
public final class Size {
    /** How many marks may be made again in all, beyond those for the largest roots. */
    private static final int MARK_BUDGET = 800_000;

    /** Each thread holds a whole marking in memory. */
    private static final int MAX_THREADS = 4;

    /** A row of a table. */
    public static final class Row implements Comparable<Row> {
        private final String name;
        private final Reason.@Nullable Root root;
        private final @Nullable Path file;
        private final Weight own;
        private Weight weight;
        private boolean exact;

        private Row(String name, Reason.@Nullable Root root, @Nullable Path file, Weight own, Weight weight) {
            this.name = name;
            this.root = root;
            this.file = file;
            this.own = own;
            this.weight = weight;
        }

        public String name() {
            return name;
        }

        /** What would go without it. */
        public Weight weight() {
            return weight;
        }

        /** Whether the weight comes from marking again. */
        public boolean isExact() {
            return exact;
        }

        /** For an input or a package, its own kept code. */
        public Weight own() {
            return own;
        }

        /** The root of a row of roots or rules. */
        public Reason.@Nullable Root root() {
            return root;
        }

        /** The file of a row of native files. */
        public @Nullable Path file() {
            return file;
        }

        /** The largest first. */
        @Override
        public int compareTo(Row other) {
            if (weight.bytes() != other.weight.bytes()) {
                return Long.compare(other.weight.bytes(), weight.bytes());
            }
            int byMethods = other.weight.methods() - weight.methods();
            return byMethods != 0 ? byMethods : name.compareTo(other.name);
        }
    }

    private final Analysis analysis;
    private final Reachability reachability;
    private final ReasonGraph graph;
    private final Retraction retraction;
    private final Places places;
    private final int top;
    private final Weight total;
    private final int[] bytesByFact;
    private final boolean[] methodByFact;

    private final List<Row> roots = new ArrayList<>();
    private final List<Row> rules = new ArrayList<>();
    private final List<Row> nativeFiles = new ArrayList<>();
    private final List<Row> inputs = new ArrayList<>();
    private final List<Row> packages = new ArrayList<>();

    /**
     * @param top how many rows each table has at most
     * @param allExact whether to mark again for every row of roots, native files and rules, however long it takes
     */
    public Size(Analysis analysis, int top, boolean allExact) {
        this.analysis = analysis;
        this.reachability = analysis.allReasons();
        this.graph = new ReasonGraph(reachability);
        this.retraction = new Retraction(graph.implications);
        this.places = new Places(analysis);
        this.top = top;
        this.total = Weight.of(reachability);
        this.bytesByFact = new int[graph.implications.facts()];
        this.methodByFact = new boolean[bytesByFact.length];
        for (Mark mark : graph.marks()) {
            bytesByFact[graph.fact(mark)] = Weight.bytesOf(mark, reachability);
            methodByFact[graph.fact(mark)] = Weight.isMethod(mark);
        }
        estimateRoots();
        estimateNativeFiles();
        estimateInputsAndPackages();
        makeExact(allExact);
    }

    /** All the kept code. */
    public Weight total() {
        return total;
    }

    /** Roots of every kind. A native root is one symbol, wherever it is mentioned. */
    public List<Row> roots() {
        return largest(roots);
    }

    public List<Row> nativeFiles() {
        return largest(nativeFiles);
    }

    public List<Row> rules() {
        return largest(rules);
    }

    public List<Row> inputs() {
        return largest(inputs);
    }

    public List<Row> packages() {
        return largest(packages);
    }

    /** The kept bytes, each under the nearest root, method or allocation that it cannot do without. */
    public List<SizeTree.Node> tree() {
        return SizeTree.of(graph, bytesByFact, places);
    }

    private List<Row> largest(List<Row> rows) {
        List<Row> largest = new ArrayList<>();
        for (Row row : rows) {
            if (largest.size() < top && (row.weight.bytes() > 0 || row.weight.methods() > 0)) {
                largest.add(row);
            }
        }
        return largest;
    }

    private void estimateRoots() {
        for (Reason.Root root : graph.roots()) {
            Row row = estimate(SizeTree.name(root, places), root, null, List.of(graph.fact(root)));
            roots.add(row);
            if (root instanceof Reason.MatchedRule) {
                rules.add(row);
            }
        }
    }

    /** A file keeps what only it mentions: the symbols for which it is both the first file and the last. */
    private void estimateNativeFiles() {
        NativeIndex backwards = analysis.natives().reversed();
        Map<Path, List<Integer>> soleMentions = new LinkedHashMap<>();
        for (Reason.Root root : graph.roots()) {
            if (root instanceof Reason.NamedInNative named) {
                Location last = Objects.requireNonNull(backwards.locate(named.symbol()));
                if (last.file().equals(named.location().file())) {
                    group(soleMentions, last.file()).add(graph.fact(root));
                }
            }
        }
        for (Map.Entry<Path, List<Integer>> file : soleMentions.entrySet()) {
            nativeFiles.add(estimate(places.of(file.getKey()), null, file.getKey(), file.getValue()));
        }
    }

    private void estimateInputsAndPackages() {
        Map<ClassInfo, List<Integer>> byClass = new LinkedHashMap<>();
        for (Mark mark : graph.marks()) {
            // A virtual call belongs to its callers, not to the class that it names.
            if (mark.kind() != Mark.Kind.CALLED) {
                group(byClass, mark.item().owner()).add(graph.fact(mark));
            }
        }
        Map<String, List<Integer>> byInput = new HashMap<>();
        Map<String, List<Integer>> byPackage = new HashMap<>();
        for (Map.Entry<ClassInfo, List<Integer>> type : byClass.entrySet()) {
            ClassFile file = type.getKey().file();
            if (file != null) {
                group(byInput, file.input().toString()).addAll(type.getValue());
                group(byPackage, SizeTree.packageName(type.getKey())).addAll(type.getValue());
            }
        }
        for (Map.Entry<String, List<Integer>> input : byInput.entrySet()) {
            inputs.add(estimate(input.getKey(), null, null, input.getValue()));
        }
        for (Map.Entry<String, List<Integer>> entry : byPackage.entrySet()) {
            packages.add(estimate(entry.getKey(), null, null, entry.getValue()));
        }
    }

    private static <K> List<Integer> group(Map<K, List<Integer>> groups, K key) {
        List<Integer> group = groups.get(key);
        if (group == null) {
            group = new ArrayList<>();
            groups.put(key, group);
        }
        return group;
    }

    private Row estimate(String name, Reason.@Nullable Root root, @Nullable Path file, List<Integer> facts) {
        int[] absent = new int[facts.size()];
        for (int i = 0; i < absent.length; i++) {
            absent[i] = facts.get(i);
        }
        return new Row(name, root, file, weigh(absent), weigh(retraction.lostWithout(absent)));
    }

    private Weight weigh(int[] facts) {
        long bytes = 0;
        int methods = 0;
        for (int fact : facts) {
            bytes += bytesByFact[fact];
            methods += methodByFact[fact] ? 1 : 0;
        }
        return new Weight(bytes, methods);
    }

    /** The largest roots always; then, while the budget lasts, the other rows that are shown and those below them. */
    private void makeExact(boolean allExact) {
        sort();
        List<Row> queue = new ArrayList<>(roots.subList(0, Math.min(top, roots.size())));
        int always = queue.size();
        enqueue(queue, List.of(nativeFiles, rules), 0, top);
        int shown = queue.size();
        int affordable = MARK_BUDGET / Math.max(MARK_BUDGET / 100, graph.marks().size());
        enqueue(queue, List.of(roots, nativeFiles, rules), top, affordable);
        int count = Math.min(queue.size(), Math.max(affordable, allExact ? shown : always));
        Parallel.forEach(count, Math.min(count, MAX_THREADS), i -> markAgain(queue.get(i)));
        sort();
    }

    /** Takes the tables' rows in turns. */
    private static void enqueue(List<Row> queue, List<List<Row>> tables, int from, int to) {
        for (int rank = from; rank < to; rank++) {
            boolean any = false;
            for (List<Row> table : tables) {
                any |= rank < table.size();
                if (rank < table.size() && !queue.contains(table.get(rank))) {
                    queue.add(table.get(rank));
                }
            }
            if (!any) {
                return;
            }
        }
    }

    private void markAgain(Row row) {
        Reachability without;
        if (row.file != null) {
            without = analysis.again(analysis.natives().without(row.file));
        } else {
            String key = ReasonGraph.key(Objects.requireNonNull(row.root));
            without = analysis.again(root -> !ReasonGraph.key(root).equals(key), false);
        }
        row.weight = total.minus(Weight.of(without));
        row.exact = true;
    }

    private void sort() {
        for (List<Row> table : List.of(roots, rules, nativeFiles, inputs, packages)) {
            Collections.sort(table);
        }
    }
}
