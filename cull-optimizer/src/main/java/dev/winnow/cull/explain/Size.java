package dev.winnow.cull.explain;

import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.input.ClassFile;
import dev.winnow.cull.input.EntryNames;
import dev.winnow.cull.reach.Mark;
import dev.winnow.cull.reach.Reachability;
import dev.winnow.cull.reach.Reason;
import dev.winnow.cull.work.Parallel;
import dev.winnow.symbols.Location;
import dev.winnow.symbols.NativeIndex;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What each root, native file, rule, input and package keeps alive on its own: the code that would go without it.
 *
 * <p>Every figure starts as an estimate, from retracting a part of the graph of all reasons. It can be far too low.
 * The graph does not hold the flow of constants, by which one root opens a branch in another's code; nor that reflection
 * and rules keep some members only while their class is kept. So the rows that may be the largest are then made exact,
 * by marking again without them.
 */
public final class Size {
    /** With more marks than this, to mark again for every row takes several seconds, and is done only if asked for. */
    private static final int LARGE_PROGRAM_MARKS = 30_000;

    /** Each thread holds a whole marking in memory. */
    private static final int MAX_THREADS = 4;

    /** What a row stands for. */
    public sealed interface Subject {
        record Root(Reason.Root root) implements Subject {}

        record NativeFile(Path file) implements Subject {}

        /** Every guess about reflection. */
        record Guesses() implements Subject {}

        /** Every provider that stays without the program's loading it. */
        record Services() implements Subject {}

        /** The code that a root, or a guess at one site, led to before any other did. */
        record ReachedFirst() implements Subject {}

        /** The kept classes of an input or a package. */
        record Classes(Set<ClassInfo> classes, Weight own) implements Subject {
            public Classes {
                classes = Set.copyOf(classes);
            }
        }
    }

    /** A row of a table. It no longer changes once its {@link Size} is made. */
    public static final class Row {
        private final String name;
        private final Subject subject;
        private Weight weight;
        private boolean exact;
        /** For a root, the code that it led to before any other did. This is often large where the estimate is low. */
        private long bytesReachedFirst;
        /** For a root that was marked again, the marks of methods and allocations that went. */
        private final BitSet lostMarks = new BitSet();

        private Row(String name, Subject subject, Weight estimate) {
            this.name = name;
            this.subject = subject;
            this.weight = estimate;
        }

        public String name() {
            return name;
        }

        public Subject subject() {
            return subject;
        }

        /** What would go without it. */
        public Weight weight() {
            return weight;
        }

        /** Whether the weight comes from marking again. */
        public boolean isExact() {
            return exact;
        }
    }

    private final Findings findings;
    private final ReasonGraph graph;
    private final Retraction retraction;
    private final Places places;
    private final int top;
    private final Weight total;
    private final int[] bytesByFact;
    private final boolean[] methodByFact;

    private final List<Row> roots = new ArrayList<>();
    private final List<Row> nativeFiles = new ArrayList<>();
    private final List<Row> rules = new ArrayList<>();
    private final List<Row> inputs = new ArrayList<>();
    private final List<Row> packages = new ArrayList<>();
    private final List<Row> together = new ArrayList<>();
    private final List<Row> reachedFirst = new ArrayList<>();
    private final List<List<Row>> tables = List.of(roots, nativeFiles, rules, inputs, packages);

    /**
     * @param top how many rows each table has at most
     * @param allExact whether to mark again for each of those rows, however long it takes
     */
    public Size(Findings findings, int top, boolean allExact) {
        Reachability reachability = findings.allReasons();
        this.findings = findings;
        this.graph = new ReasonGraph(reachability);
        this.retraction = new Retraction(graph.implications);
        this.places = findings.places();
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
        sort();
        addJointRows();
        List<Row> chosen = new ArrayList<>(chooseToMarkAgain(allExact));
        chosen.addAll(together);
        Parallel.forEach(chosen.size(), Math.min(chosen.size(), MAX_THREADS), i -> markAgain(chosen.get(i)));
        addReachedFirst(reachability);
        sort();
    }

    /** All the kept code. */
    public Weight total() {
        return total;
    }

    /** Roots of every kind. A native root is one symbol, wherever it is mentioned. */
    public List<Row> roots() {
        return largest(roots);
    }

    /** All guesses as one row, and all service files. Each alone often weighs nothing, since they share their code. */
    public List<Row> together() {
        return largest(together);
    }

    /** Each guess at each site, and the roots that share their code, with what they were the first to lead to. */
    public List<Row> reachedFirst() {
        return largest(reachedFirst);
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
        // What needs several roots goes to the last of them, which is the smallest and so says most.
        int[] neededRoots = new int[graph.marks().size()];
        Arrays.fill(neededRoots, Implications.NONE);
        for (Row row : roots) {
            int root = graph.fact(((Subject.Root) row.subject).root());
            row.lostMarks.stream().forEach(id -> neededRoots[id] = root);
        }
        return SizeTree.of(graph, bytesByFact, neededRoots, places);
    }

    private List<Row> largest(List<Row> rows) {
        return rows.stream()
                .filter(row -> row.weight.bytes() > 0 || row.weight.methods() > 0)
                .limit(top)
                .toList();
    }

    private void estimateRoots() {
        for (Reason.Root root : graph.roots()) {
            Row row = estimate(SizeTree.name(root, places), new Subject.Root(root), new int[] {graph.fact(root)});
            row.bytesReachedFirst =
                    weigh(retraction.firstProvedBy(graph.fact(root))).bytes();
            roots.add(row);
            if (root instanceof Reason.MatchedRule) {
                rules.add(row);
            }
        }
    }

    private void addJointRows() {
        if (graph.marks().stream()
                .anyMatch(mark -> mark.reason() instanceof Reason.ImpliedBy implied && implied.guess() != null)) {
            together.add(new Row("all guesses", new Subject.Guesses(), new Weight(0, 0)));
        }
        if (graph.roots().stream().anyMatch(Size::isService)) {
            together.add(new Row("all service files", new Subject.Services(), new Weight(0, 0)));
        }
    }

    private static boolean isService(Reason.Root root) {
        return root instanceof Reason.NamedInResource named && !named.location().endsWith(EntryNames.MANIFEST);
    }

    private void addReachedFirst(Reachability reachability) {
        Map<String, Weight> weights = FirstReach.of(reachability, places);
        for (Row root : roots) {
            weights.computeIfPresent(root.name, (name, first) -> first.bytes() > root.weight.bytes() ? first : null);
        }
        weights.forEach((name, weight) -> {
            Row row = new Row(name, new Subject.ReachedFirst(), weight);
            row.exact = true;
            reachedFirst.add(row);
        });
    }

    /** A file keeps what only it mentions: the symbols for which it is both the first file and the last. */
    private void estimateNativeFiles() {
        NativeIndex backwards = findings.natives().reversed();
        Map<Path, List<Integer>> soleMentions = new HashMap<>();
        for (Reason.Root root : graph.roots()) {
            if (root instanceof Reason.NamedInNative named) {
                // JNI finds things by strings, which need not be identifiers.
                Location last = backwards.locate(named.symbol());
                if (last == null || last.file().equals(named.location().file())) {
                    group(soleMentions, named.location().file()).add(graph.fact(root));
                }
            }
        }
        for (Path file : findings.natives().allFiles()) {
            List<Integer> facts = soleMentions.get(file);
            if (facts != null) {
                nativeFiles.add(estimate(places.of(file), new Subject.NativeFile(file), toArray(facts)));
            }
        }
    }

    private void estimateInputsAndPackages() {
        Map<ClassInfo, List<Integer>> factsByClass = new IdentityHashMap<>();
        for (Mark mark : graph.marks()) {
            // A virtual call belongs to its callers, not to the class that it names.
            if (mark.kind() != Mark.Kind.CALLED) {
                group(factsByClass, mark.item().owner()).add(graph.fact(mark));
            }
        }
        Map<String, List<ClassInfo>> byInput = new HashMap<>();
        Map<String, List<ClassInfo>> byPackage = new HashMap<>();
        for (ClassInfo type : factsByClass.keySet()) {
            ClassFile file = type.file();
            if (file != null) {
                group(byInput, file.input().toString()).add(type);
                group(byPackage, SizeTree.packageName(type)).add(type);
            }
        }
        estimateGroups(byInput, factsByClass, inputs);
        estimateGroups(byPackage, factsByClass, packages);
    }

    private void estimateGroups(
            Map<String, List<ClassInfo>> groups, Map<ClassInfo, List<Integer>> factsByClass, List<Row> table) {
        for (Map.Entry<String, List<ClassInfo>> group : groups.entrySet()) {
            List<Integer> facts = new ArrayList<>();
            for (ClassInfo type : group.getValue()) {
                facts.addAll(group(factsByClass, type));
            }
            int[] absent = toArray(facts);
            Subject classes = new Subject.Classes(new HashSet<>(group.getValue()), weigh(absent));
            Row row = estimate(group.getKey(), classes, absent);
            // Nothing is left to go.
            row.exact = groups.size() == 1;
            table.add(row);
        }
    }

    private static <K, V> List<V> group(Map<K, List<V>> groups, K key) {
        return groups.computeIfAbsent(key, absent -> new ArrayList<>());
    }

    private static int[] toArray(List<Integer> facts) {
        return facts.stream().mapToInt(Integer::intValue).toArray();
    }

    private Row estimate(String name, Subject subject, int[] absent) {
        return new Row(name, subject, weigh(retraction.lostWithout(absent)));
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

    private List<Row> chooseToMarkAgain(boolean allExact) {
        boolean isQuick = !allExact && graph.marks().size() > LARGE_PROGRAM_MARKS;
        // A row can be chosen twice, and a rule is a row of two tables.
        Set<Row> chosen = new LinkedHashSet<>();
        List<Row> firstToReach = new ArrayList<>(roots);
        firstToReach.sort((a, b) -> Long.compare(b.bytesReachedFirst, a.bytesReachedFirst));
        addFirst(isQuick ? 1 : top, firstToReach, chosen);
        for (Row row : roots) {
            if (((Subject.Root) row.subject).root() instanceof Reason.MainMethod) {
                chosen.add(row);
            }
        }
        for (List<Row> table : isQuick ? List.of(roots) : tables) {
            // The estimate may rank a root too low, so as many again are tried.
            addFirst(isQuick ? 1 : table == roots ? 2 * top : top, table, chosen);
        }
        return List.copyOf(chosen);
    }

    private static void addFirst(int count, List<Row> rows, Set<Row> chosen) {
        rows.stream().limit(count).filter(row -> !row.exact).forEach(chosen::add);
    }

    private void markAgain(Row row) {
        Reachability without;
        if (row.subject instanceof Subject.NativeFile file) {
            without = findings.again(findings.natives().without(file.file()));
        } else if (row.subject instanceof Subject.Guesses) {
            without = findings.againWithoutGuesses();
        } else if (row.subject instanceof Subject.Services) {
            without = findings.again(root -> !isService(root), false);
        } else if (row.subject instanceof Subject.Classes group) {
            without = findings.againWithout(group.classes());
        } else {
            String key = ReasonGraph.key(((Subject.Root) row.subject).root());
            without = findings.again(root -> !ReasonGraph.key(root).equals(key), false);
            for (Mark mark : graph.marks()) {
                row.lostMarks.set(mark.id(), SizeTree.isDrawn(mark) && without.mark(mark.item(), mark.kind()) == null);
            }
        }
        row.weight = total.minus(Weight.of(without));
        row.exact = true;
    }

    private void sort() {
        Comparator<Row> largestFirst = Comparator.<Row>comparingLong(row -> -row.weight.bytes())
                .thenComparingInt(row -> -row.weight.methods())
                .thenComparing(Row::name);
        tables.forEach(table -> table.sort(largestFirst));
        reachedFirst.sort(largestFirst);
    }
}
