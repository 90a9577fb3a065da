package dev.winnow.benchmarks.workloads;

import dev.winnow.benchmarks.Bench;
import dev.winnow.benchmarks.MethodCount;
import dev.winnow.benchmarks.TimedCommand;
import dev.winnow.cull.abi.Mangler;
import dev.winnow.cull.graph.ClassInfo;
import dev.winnow.cull.graph.MethodInfo;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** ParparVM's own translator, run as Codename One's build runs it. */
public final class Stock {
    /** The heap that the build gives a translator. */
    public static final String HEAP = "-Xmx384m";

    /** What it writes for a method that it has culled from a class that stays. */
    private static final Pattern STUB = Pattern.compile("(?m)^JAVA_\\w+ ([\\w$]+)\\(.*\\{\\n\\s*return( 0)?;\\n}");

    private Stock() {}

    public static String title(Bench bench) throws IOException {
        return "Stock ParparVM " + new Workloads(bench).release();
    }

    public static TimedCommand translate(Bench bench, Workload workload, Path out) throws IOException {
        Path jar = new Workloads(bench).release().unpackStockTranslator(bench.folder("stock"));
        return bench.java(HEAP, "-jar", jar, workload.translatorArguments(out))
                .writing(out)
                .asSlow();
    }

    /** The methods of the classes that it wrote, less the stubs. Abstract and empty ones look alike, so it is low. */
    public static MethodCount keptMethods(Workload workload, Path out) throws IOException {
        Set<String> kept = new TreeSet<>();
        for (ClassInfo type : workload.inputClasses()) {
            Path source = Workload.sourcesIn(out).resolve(Mangler.className(type) + ".m");
            if (Files.exists(source)) {
                Set<String> stubs = STUB.matcher(Files.readString(source, StandardCharsets.ISO_8859_1))
                        .results()
                        .map(stub -> stub.group(1))
                        .collect(Collectors.toSet());
                for (MethodInfo method : type.methods()) {
                    if (!stubs.contains(Mangler.method(method))) {
                        kept.add(MethodCount.key(method));
                    }
                }
            }
        }
        return new MethodCount(kept);
    }
}
