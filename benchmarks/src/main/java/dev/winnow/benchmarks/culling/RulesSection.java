package dev.winnow.benchmarks.culling;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.Comparison;
import dev.winnow.benchmarks.MethodCount;
import dev.winnow.benchmarks.Section;
import dev.winnow.benchmarks.Table;
import dev.winnow.benchmarks.workloads.Workload;
import dev.winnow.benchmarks.workloads.Workloads;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * The cost of reading and matching many rules. They are about code that is live anyway, or about libraries that the app
 * does not have, so that the time is not that of keeping and writing much more.
 */
public final class RulesSection implements Section {
    private static final int RULES = 2000;

    /** Filled with a live class, a live method's line and name, the class's package, and the rule's number. */
    private static final List<String> SHAPES = List.of(
            "-keep class %1$s { %2$s }",
            "-keep class %1$s { %2$s }",
            "-keep class %1$s { %2$s }",
            "-keep class %1$s { %2$s }",
            "-keep class %1$s",
            "-keep class %1$s",
            "-keep public class %1$s { *** %3$s(...); }",
            "-keepclassmembers class %1$s { %2$s }",
            "-keepclassmembers class %1$s* { %2$s }",
            "-keepclassmembers class * extends %1$s { void onEvent%5$d(***); }",
            "-keepclasseswithmembers class %4$s.* { %2$s }",
            "-keepnames class %4$s.** { <fields>; }",
            "-if class %1$s -keep class %1$s { %2$s }",
            "-if class %4$s.* -keep class %4$s.<1>Codec%5$d",
            "-keep class org.library%5$d.** { *; }",
            "-keep class org.library%5$d.api.Client { public <methods>; }",
            "-keep class * implements org.library%5$d.Plugin { <init>(); }",
            "-keep @org.library%5$d.Entity class %4$s.** { <fields>; }",
            "-keep class **Binding%5$d { *; }",
            "-keepclassmembers class * { @org.library%5$d.Inject <methods>; }");

    @Override
    public String name() {
        return "rules";
    }

    @Override
    public String title() {
        return "Culling `large-62` under " + Table.count(RULES) + " keep rules";
    }

    @Override
    public List<Table> run(Bench bench) throws IOException, InterruptedException {
        Workload workload = new Workloads(bench).large();
        Path folder = bench.emptyFolder(name());
        Path without = folder.resolve("without.jar");
        Path with = folder.resolve("with.jar");
        bench.run(bench.cull(workload.program(), without));
        MethodCount keptAnyway = MethodCount.of(without);
        Path rules = Files.writeString(folder.resolve("rules.pro"), rules(workload, keptAnyway.methods()));

        Table times = new Comparison()
                .add("No rules", bench.cull(workload.program(), without))
                .add("With the rules", bench.cull(workload.program(), with).and("--rules", rules))
                .run(bench);
        Table kept = new Table("Methods kept with no rules", "With the rules")
                .row(
                        Table.count(keptAnyway.all()),
                        Table.count(MethodCount.of(with).all()));
        return List.of(times, kept);
    }

    private static String rules(Workload workload, Set<String> keptAnyway) {
        List<MethodInfo> live = new ArrayList<>();
        for (ClassInfo type : workload.inputClasses()) {
            for (MethodInfo method : type.methods()) {
                if (!method.name().startsWith("<") && keptAnyway.contains(MethodCount.key(method))) {
                    live.add(method);
                }
            }
        }
        Random random = new Random(1);
        StringBuilder rules = new StringBuilder();
        for (int i = 0; i < RULES; i++) {
            MethodInfo method = live.get(random.nextInt(live.size()));
            String owner = method.owner().toString();
            String packageName = owner.substring(0, owner.lastIndexOf('.'));
            String shape = SHAPES.get(i % SHAPES.size());
            rules.append(shape.formatted(owner, RuleText.memberLine(method), method.name(), packageName, i))
                    .append('\n');
        }
        return rules.toString();
    }
}
